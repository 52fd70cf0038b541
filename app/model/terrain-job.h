/* Regenerates a document's scene in the background, as its geology is edited.
 *
 * Signal: "changed" when the draft does, whether by an edit or because the document did. */
#pragma once

#include "model/document.h"
#include "panels/job-bar.h"

#define SCORIA_TYPE_GROWER (scoria_grower_get_type())
G_DECLARE_FINAL_TYPE(ScoriaGrower, scoria_grower, SCORIA, GROWER, GObject)

ScoriaGrower *scoria_grower_new(ScoriaDocument *document, ScoriaJobBar *jobs);

/* What the scene's geology is about to be, or NULL if it has none. */
const StudioGeology *scoria_grower_get_draft(const ScoriaGrower *self);

/* Of drafts that come faster than they can be generated, only the last is. */
void scoria_grower_set_draft(ScoriaGrower *self, const StudioGeology *geology);
