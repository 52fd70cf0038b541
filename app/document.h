/* What a window shows: a scene, the artist's material and images, a camera and a clock, with their
 * history.
 *
 * Signals: "changed" after any edit, reload, undo or redo; "camera-moved" when only the camera did.
 */
#pragma once

#include "clock.h"
#include "studio.h"

#define SCORIA_TYPE_DOCUMENT (scoria_document_get_type())
G_DECLARE_FINAL_TYPE(ScoriaDocument, scoria_document, SCORIA, DOCUMENT, GObject)

/* The first preset with the built-in art. */
ScoriaDocument *scoria_document_new(void);

/* Borrowed until the next change. The scene has the kit's textures, and the bare scene its own. */
const StudioScene *scoria_document_get_scene(const ScoriaDocument *self);
const StudioScene *scoria_document_get_bare_scene(const ScoriaDocument *self);
const StudioMaterial *scoria_document_get_material(const ScoriaDocument *self);
StudioKit *scoria_document_get_kit(const ScoriaDocument *self);

/* A preset's name, or the base name of the scene's file. */
const char *scoria_document_get_scene_name(const ScoriaDocument *self);

/* The document as it stands, at a size. */
StudioFrame scoria_document_get_frame(const ScoriaDocument *self, int width, int height);

ScoriaClock *scoria_document_get_clock(const ScoriaDocument *self);
StudioCamera scoria_document_get_camera(const ScoriaDocument *self);
void scoria_document_set_camera(ScoriaDocument *self, const StudioCamera *camera);

/* As the material has them, but with the scene's look filled in. */
double scoria_document_get_value(const ScoriaDocument *self, StudioSettingId id);

/* A quick run of changes to one setting is one step of undo; the view settings are none. */
void scoria_document_set_value(ScoriaDocument *self, StudioSettingId id, double value);
void scoria_document_reset_value(ScoriaDocument *self, StudioSettingId id);

/* Each part that is NULL stays as it is. A new scene brings its camera. */
typedef struct {
    const StudioScene *scene;
    const char *scene_name;
    const StudioMaterial *material;
    StudioKit *kit;
} ScoriaReplacement;

/* One step of undo. The parts are copied. */
void scoria_document_replace(ScoriaDocument *self, const ScoriaReplacement *replacement);

/* Resets the settings that an export has fitted into the lava's pixels, as a step of undo. Returns
 * a sentence for the user if there were any. */
char *scoria_document_reset_baked(ScoriaDocument *self);

/* Takes the same recipe as it now stands on disk. Undo does not bring the old pixels back. */
void scoria_document_reload(ScoriaDocument *self, StudioKit *kit);

bool scoria_document_can_undo(const ScoriaDocument *self);
bool scoria_document_can_redo(const ScoriaDocument *self);
void scoria_document_undo(ScoriaDocument *self);
void scoria_document_redo(ScoriaDocument *self);

/* Whether there is tuning that no file holds. */
bool scoria_document_is_modified(const ScoriaDocument *self);
void scoria_document_mark_stored(ScoriaDocument *self, const StudioMaterial *material);

/* Calls update(widget, document) now and after every change, for as long as the widget lives. */
void scoria_document_watch(ScoriaDocument *self, GCallback update, gpointer widget);
