/* What is drawn over the view and never into a picture: the tool's outline, the selection, and on
 * request the lamps and the light meter. Property: "lamps". */
#pragma once

#include "view/view.h"

#define SCORIA_TYPE_GUIDES (scoria_guides_get_type())
G_DECLARE_FINAL_TYPE(ScoriaGuides, scoria_guides, SCORIA, GUIDES, GtkWidget)

GtkWidget *scoria_guides_new(ScoriaView *view, ScoriaComparison *comparison, ScoriaEditor *editor);
