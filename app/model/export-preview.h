/* What players would get from the exported pack. While it is wanted, it follows the document by
 * fitting in the background.
 *
 * Signal: "changed" when it falls behind the document, and when it has caught up. */
#pragma once

#include "jobs/jobs.h"
#include "model/document.h"

/* A set of those who can want it. */
typedef enum {
    SCORIA_EXPORT_PREVIEW_FOR_VIEW = 1 << 0,
    SCORIA_EXPORT_PREVIEW_FOR_EXPORT = 1 << 1,
} ScoriaExportPreviewUser;

#define SCORIA_TYPE_EXPORT_PREVIEW (scoria_export_preview_get_type())
G_DECLARE_FINAL_TYPE(ScoriaExportPreview, scoria_export_preview, SCORIA, EXPORT_PREVIEW, GObject)

/* The queue must be closed before the preview is freed. */
ScoriaExportPreview *scoria_export_preview_new(ScoriaDocument *document, ScoriaJobs *jobs);

void scoria_export_preview_want(ScoriaExportPreview *self, ScoriaExportPreviewUser user,
                                bool wanted);
void scoria_export_preview_set_tier(ScoriaExportPreview *self, StudioTierId tier);
void scoria_export_preview_set_tiling(ScoriaExportPreview *self, bool tiling);
StudioTierId scoria_export_preview_get_tier(const ScoriaExportPreview *self);
bool scoria_export_preview_get_tiling(const ScoriaExportPreview *self);

/* Until it is current, the fit and the material are those of an earlier state, or NULL. */
bool scoria_export_preview_is_current(const ScoriaExportPreview *self);
const StudioFit *scoria_export_preview_get_fit(const ScoriaExportPreview *self);
const StudioMaterial *scoria_export_preview_get_material(const ScoriaExportPreview *self);

/* Gives a copy of that material what no fit depends on: the document's view, and its blocks'
 * textures. */
void scoria_exported_material_follow(StudioMaterial *exported, const StudioMaterial *tuned);
