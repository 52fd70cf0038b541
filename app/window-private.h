#pragma once

#include "clock.h"
#include "view.h"
#include "window.h"

struct _ScoriaWindow {
    AdwApplicationWindow parent_instance;
    ScoriaDocument *document;
    ScoriaClock *clock;
    GCancellable *opening; /* Of the files being read, if any. */

    /* From the template. */
    AdwToastOverlay *toasts;
    GMenu *recent_menu;
    GtkWidget *busy;
    GtkBox *presets;
    GtkWidget *modified_mark;
    ScoriaView *view;
    AdwStatusPage *failure;
    GtkBox *bottom_bar;
    GtkWidget *sidebar;
    AdwBin *material_page;
    AdwBin *scene_page;
};

typedef enum {
    SCORIA_SAVE_MATERIAL,
    SCORIA_SAVE_MATERIAL_AND_CLOSE,
    SCORIA_SAVE_SCENE,
    SCORIA_SAVE_SCHEMATIC,
} ScoriaSaveKind;

/* window.c. The text is shown as it is, never as markup. */
void scoria_window_notify(ScoriaWindow *self, const char *text);
void scoria_window_remember(ScoriaWindow *self, GFile *file);

/* window-actions.c */
void scoria_window_add_actions(ScoriaWindow *self);

/* window-open.c */
void scoria_window_accept_drops(ScoriaWindow *self);
void scoria_window_choose_files(ScoriaWindow *self);
void scoria_window_choose_artwork(ScoriaWindow *self, StudioRole role);

/* window-save.c. Asks where, then writes in the background. */
void scoria_window_save(ScoriaWindow *self, ScoriaSaveKind kind);
