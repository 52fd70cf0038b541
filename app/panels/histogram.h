/* The luminance of the lava's first frame, with the crust range as two handles to drag. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

#define SCORIA_TYPE_HISTOGRAM (scoria_histogram_get_type())
G_DECLARE_FINAL_TYPE(ScoriaHistogram, scoria_histogram, SCORIA, HISTOGRAM, GtkWidget)

GtkWidget *scoria_histogram_new(ScoriaDocument *document);
