/* W, A, S, D, Q and E fly the camera for as long as they are held. Shift is faster. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

void scoria_view_add_flight(GtkWidget *view, ScoriaDocument *document);
