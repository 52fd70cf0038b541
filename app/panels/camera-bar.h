/* Floats over the view, with a button for each saved camera when the scene has several. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

GtkWidget *scoria_camera_bar_new(ScoriaDocument *document);
