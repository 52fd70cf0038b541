#pragma once

#include "model/recovery.h"
#include "model/reloader.h"
#include "model/simulation-timer.h"
#include "panels/export-dialog.h"
#include "panels/pack-page.h"
#include "panels/record-popover.h"
#include "panels/review-page.h"
#include "view.h"
#include "window/window.h"

struct _ScoriaWindow {
    AdwApplicationWindow parent_instance;
    ScoriaDocument *document;
    ScoriaComparison *comparison;
    ScoriaReloader *reloader;
    ScoriaEditor *editor;
    ScoriaPlayer *player;
    ScoriaRecovery *recovery;
    bool may_drop_scene; /* While an action is repeated after a yes. */
    ScoriaForecast *forecast;
    ScoriaExportDialog *export_dialog; /* Once it has been asked for. */
    ScoriaPackPage *pack_page;
    ScoriaReviewPage *review_page;

    StudioLayout compare_layout; /* What the Compare button returns to. */
    char *preset_before_lanes;
    char *unreached; /* The base name of the file whose folder was last asked for. */

    guint playback_timeout;
    StudioComposition *playback_start; /* While three real seconds pass. */
    StudioPlayback *playback;          /* The last one taken. */
    GtkWindow *playback_window;        /* A weak pointer. */

    /* From the template. */
    AdwToastOverlay *toasts;
    GMenu *recent_menu, *examples_menu;
    AdwBin *guides;
    GtkBox *presets;
    GtkWidget *modified_mark;
    GtkBox *stage;
    GtkOverlay *overlay;
    ScoriaView *view;
    ScoriaJobBar *jobs;
    GtkLabel *stale_mark;
    GtkMenuButton *tier_button;
    AdwStatusPage *failure;
    GtkBox *bottom_bar;
    ScoriaRecordPopover *record_choices;
    GtkWidget *sidebar;
    AdwViewStack *pages;
};

/* Declares the handler of one of the window's actions. */
#define SCORIA_ACTION(name)                                                                        \
    static void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,       \
                     gpointer window G_GNUC_UNUSED)

/* window.c. Text is shown as it is, never as markup. */
void scoria_window_notify(ScoriaWindow *self, const char *text);
void scoria_window_notify_with_undo(ScoriaWindow *self, const char *text);
void scoria_window_offer(ScoriaWindow *self, const char *text, const char *verb,
                         const char *action);
void scoria_window_add_property_action(ScoriaWindow *self, const char *name, gpointer object,
                                       const char *property);
void scoria_window_remember(ScoriaWindow *self, GFile *file);
GSimpleAction *scoria_window_find_action(ScoriaWindow *self, const char *name);

/* Each adds the actions of the file of that name. */
void scoria_window_add_access_actions(ScoriaWindow *self);
void scoria_window_add_scene_actions(ScoriaWindow *self);
void scoria_window_add_tool_actions(ScoriaWindow *self);
void scoria_window_add_edit_actions(ScoriaWindow *self);
void scoria_window_add_open_actions(ScoriaWindow *self);
void scoria_window_add_artwork_actions(ScoriaWindow *self);
void scoria_window_add_compare_actions(ScoriaWindow *self);
void scoria_window_add_save_actions(ScoriaWindow *self);
void scoria_window_add_export_actions(ScoriaWindow *self);
void scoria_window_add_preset_actions(ScoriaWindow *self);
void scoria_window_add_record_actions(ScoriaWindow *self);
void scoria_window_add_playback_actions(ScoriaWindow *self);

/* window-artwork.c. Loads a recipe in the background, then makes it and the replacement's other
 * parts one step of undo. If it cannot be read, nothing changes. */
typedef struct {
    StudioRecipe recipe;
    ScoriaReplacement replacement;
    const char *builtin_lava; /* The name of built-in art that takes the lava's place, or NULL. */
    unsigned reset_roles;     /* A set of 1 << StudioRole that go back to their built-in art. */
    const GPtrArray *files;   /* Of GFile, to remember as recent; or NULL. */
    const GPtrArray *notes;   /* To show afterwards; or NULL. */
} ScoriaLoad;

void scoria_window_load(ScoriaWindow *self, const ScoriaLoad *load);

/* Puts a lone file in a recipe. New lava has no use for the old one's lone flowing strip
 * and mask. */
void scoria_load_add_file(ScoriaLoad *load, const StudioMaterial *material, int slot,
                          const char *path);

/* window-access.c. If a sandbox hides the path, which may be NULL, offers to choose its folder and
 * returns false. */
bool scoria_window_check_access(ScoriaWindow *self, const char *path);

/* The same offer for a newly opened strip that should have an .mcmeta, but was lent alone. */
void scoria_window_offer_sidecars(ScoriaWindow *self, const StudioKit *earlier);

/* window-state.c. Comes after all actions have been added. */
void scoria_window_restore_state(ScoriaWindow *self);

/* window-save.c */
void scoria_window_save_and_close(ScoriaWindow *self);

/* A name for a new file or folder, from what the window shows. */
char *scoria_window_suggest_name(const ScoriaWindow *self, const char *suffix);

/* The path to write to for a chooser's answer, with any suffix. NULL, after a message, if that
 * would replace the artwork or a file that the chooser did not ask about. */
char *scoria_window_accept_path(ScoriaWindow *self, GFile *file, const char *suffix);

/* The path of a folder that does not exist yet, in the one chosen. NULL, after a message, if that
 * is not local. */
char *scoria_window_accept_parent(ScoriaWindow *self, GFile *parent, const char *suffix);

/* Tells the user that a file or folder has been written. */
void scoria_window_report_saved(ScoriaWindow *self, const char *path);

/* Writes in the background. Takes the path and the contents. */
void scoria_window_write(ScoriaWindow *self, char *path, GBytes *contents);

/* window-record.c */
void scoria_window_copy_image(ScoriaWindow *self, const StudioImage *image);
