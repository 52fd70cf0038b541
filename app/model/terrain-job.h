/* Regenerates a document's scene in the background, as its geology is edited.
 *
 * Signal: "changed" when the draft does, whether by an edit or because the document did. */
#pragma once

#include "jobs/jobs.h"
#include "model/document.h"

#define SCORIA_TYPE_TERRAIN_JOB (scoria_terrain_job_get_type())
G_DECLARE_FINAL_TYPE(ScoriaTerrainJob, scoria_terrain_job, SCORIA, TERRAIN_JOB, GObject)

ScoriaTerrainJob *scoria_terrain_job_new(ScoriaDocument *document, ScoriaJobs *jobs);

/* What the scene's geology is about to be, or NULL if it has none. */
const StudioGeology *scoria_terrain_job_get_draft(const ScoriaTerrainJob *self);

/* Of drafts that come faster than they can be generated, only the last is. */
void scoria_terrain_job_set_draft(ScoriaTerrainJob *self, const StudioGeology *geology);
