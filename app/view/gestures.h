#pragma once

#include "editor/editor.h"
#include "model/comparison.h"

#include <gtk/gtk.h>

/* Lets pointer and keyboard on `view` orbit, pan and zoom the document's camera, and move
 * the wipe. */
void scoria_view_add_gestures(GtkWidget *view, ScoriaDocument *document,
                              ScoriaComparison *comparison, ScoriaEditor *editor);
