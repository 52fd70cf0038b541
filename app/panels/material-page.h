/* The sidebar page with the artwork and everything that tunes it. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

GtkWidget *scoria_material_page_new(ScoriaDocument *document);
