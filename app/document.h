/* What a window shows: a scene, the artist's material and a camera, with their history.
 *
 * Signals: "changed" after any edit, undo or redo; "camera-moved" when only the camera did. */
#pragma once

#include "studio.h"

#include <glib-object.h>

#define SCORIA_TYPE_DOCUMENT (scoria_document_get_type())
G_DECLARE_FINAL_TYPE(ScoriaDocument, scoria_document, SCORIA, DOCUMENT, GObject)

/* The first preset with the built-in art. */
ScoriaDocument *scoria_document_new(void);

/* Borrowed until the next change. */
const StudioScene *scoria_document_get_scene(const ScoriaDocument *self);
const StudioMaterial *scoria_document_get_material(const ScoriaDocument *self);

/* A preset's name, or the base name of the scene's file. */
const char *scoria_document_get_scene_name(const ScoriaDocument *self);

StudioCamera scoria_document_get_camera(const ScoriaDocument *self);
void scoria_document_set_camera(ScoriaDocument *self, const StudioCamera *camera);

/* As the material has them, but with the scene's look filled in. */
double scoria_document_get_value(const ScoriaDocument *self, StudioSettingId id);

/* A quick run of changes to one setting is one step of undo; the view settings are none. */
void scoria_document_set_value(ScoriaDocument *self, StudioSettingId id, double value);
void scoria_document_reset_value(ScoriaDocument *self, StudioSettingId id);

/* One step of undo that replaces the scene, the material or both; NULL keeps what is there. A new
 * scene brings its camera. Both are copied. */
void scoria_document_replace(ScoriaDocument *self, const StudioScene *scene, const char *scene_name,
                             const StudioMaterial *material);

bool scoria_document_can_undo(const ScoriaDocument *self);
bool scoria_document_can_redo(const ScoriaDocument *self);
void scoria_document_undo(ScoriaDocument *self);
void scoria_document_redo(ScoriaDocument *self);

/* Whether there is tuning that no file holds. */
bool scoria_document_is_modified(const ScoriaDocument *self);
void scoria_document_mark_stored(ScoriaDocument *self, const StudioMaterial *material);

/* Calls update(widget, document) now and after every change, for as long as the widget lives. */
void scoria_document_watch(ScoriaDocument *self, GCallback update, gpointer widget);
