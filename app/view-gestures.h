#pragma once

#include "document.h"

#include <gtk/gtk.h>

/* Lets pointer and keyboard on `view` orbit, pan and zoom the document's camera. */
void scoria_view_add_gestures(GtkWidget *view, ScoriaDocument *document);
