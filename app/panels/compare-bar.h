/* The bar over the view while comparing, and the labels on the view's panes. */
#pragma once

#include "model/comparison.h"

#include <gtk/gtk.h>

GtkWidget *scoria_compare_bar_new(ScoriaComparison *comparison);

/* An overlay for the view. */
GtkWidget *scoria_pane_labels_new(ScoriaComparison *comparison);
