/* Turns the pointer's rays into edits, by the tool, brush and block in hand.
 *
 * Signals: "changed" when any of those does; "chosen" when the block is set; "aimed" when the
 * outline or selection does; and "edit" with a const StudioEdit *, whose block is still to be
 * filled in. */
#pragma once

#include "editor/tools.h"
#include "model/document.h"

/* What is in hand, besides the block. */
typedef struct {
    const ScoriaTool *tool;
    StudioBrush brush;
    int size;
} ScoriaGrip;

#define SCORIA_TYPE_EDITOR (scoria_editor_get_type())
G_DECLARE_FINAL_TYPE(ScoriaEditor, scoria_editor, SCORIA, EDITOR, GObject)

ScoriaEditor *scoria_editor_new(ScoriaDocument *document);

ScoriaGrip scoria_editor_get_grip(const ScoriaEditor *self);
void scoria_editor_set_grip(ScoriaEditor *self, ScoriaGrip grip);

/* The name of a block of the scene, or of a built-in one. */
void scoria_editor_set_block(ScoriaEditor *self, const char *name);

/* That block, or the tool's usual one if it does not suit the tool. Never NULL. */
const StudioBlock *scoria_editor_get_block(const ScoriaEditor *self);

/* Every built-in block, whether the scene has it or not. */
const StudioPalette *scoria_editor_get_builtins(const ScoriaEditor *self);

/* The pointer has moved, or with NULL has left the view. */
void scoria_editor_aim(ScoriaEditor *self, const StudioRay *ray);
void scoria_editor_press(ScoriaEditor *self, const StudioRay *ray);
void scoria_editor_release(ScoriaEditor *self, bool with_control);

/* Drops the stroke, or else the selection, or else the tool. */
void scoria_editor_escape(ScoriaEditor *self);

/* What a click or a release would do now. False if nothing. */
bool scoria_editor_get_outline(const ScoriaEditor *self, StudioEdit *edit);
bool scoria_editor_get_selection(const ScoriaEditor *self, StudioBox *box);

/* Moves, copies or erases the selection, if there is one. */
void scoria_editor_use_selection(ScoriaEditor *self, StudioEditKind kind, StudioPos offset);
void scoria_editor_select(ScoriaEditor *self, StudioBox box);

/* Fills in an edit's blocks from what is in hand, and adds them to the palette if it lacks them. */
bool scoria_editor_provide_blocks(const ScoriaEditor *self, StudioPalette *palette,
                                  StudioEdit *edit, GError **error);

/* Calls update(widget, editor) now and after every change, the document's too. */
void scoria_editor_watch(ScoriaEditor *self, GCallback update, gpointer widget);
