/* Every dialog. No dialog API is current on both GTK 4.8 and the newest GTK, so the older ones are
 * kept in this one place. Texts are shown as they are, never as markup. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Gets a list of at least one GFile. It is not called if the user cancels. */
typedef void ScoriaChosenFunc(GtkWindow *parent, const GSList *files, int purpose);

/* With no kinds and suffixes, it offers all that Scoria can open. */
void scoria_choose_to_open(GtkWindow *parent, const char *kinds, const char *const *suffixes,
                           ScoriaChosenFunc *chosen, int purpose);
void scoria_choose_image(GtkWindow *parent, ScoriaChosenFunc *chosen, int purpose);
void scoria_choose_folder(GtkWindow *parent, const char *title, ScoriaChosenFunc *chosen,
                          int purpose);
void scoria_choose_to_save(GtkWindow *parent, const char *title, const char *name,
                           ScoriaChosenFunc *chosen, int purpose);

enum {
    SCORIA_ANSWER_CANCEL,
    SCORIA_ANSWER_DISCARD,
    SCORIA_ANSWER_ACCEPT,
    SCORIA_ANSWER_FIRST_ROLE, /* Followed by the other StudioRole values. */
};

/* Always called, once. */
typedef void ScoriaAnsweredFunc(GtkWindow *parent, int answer, gpointer data);

/* Asks before unsaved tuning is lost to closing the window, or else to opening a material. */
void scoria_ask_about_tuning(GtkWindow *parent, bool closing, ScoriaAnsweredFunc *answered,
                             gpointer data);

/* The same for a scene's edits. Saving, and recovering, are SCORIA_ANSWER_ACCEPT. */
void scoria_ask_about_scene(GtkWindow *parent, bool closing, ScoriaAnsweredFunc *answered,
                            gpointer data);
void scoria_ask_to_recover(GtkWindow *parent, ScoriaAnsweredFunc *answered, gpointer data);

/* Going ahead is SCORIA_ANSWER_ACCEPT. */
void scoria_ask_with_form(GtkWindow *parent, const char *heading, GtkWidget *form, const char *verb,
                          ScoriaAnsweredFunc *answered, gpointer data);
void scoria_ask_with_text(GtkWindow *parent, const char *heading, const char *body,
                          const char *verb, ScoriaAnsweredFunc *answered, gpointer data);

/* Going ahead is SCORIA_ANSWER_DISCARD. */
void scoria_ask_to_destroy(GtkWindow *parent, const char *heading, const char *body,
                           const char *verb, ScoriaAnsweredFunc *answered, gpointer data);

/* Activates the parent's `action`, a string that lasts, with the name if one is given. */
void scoria_ask_for_name(GtkWindow *parent, const char *heading, const char *action);

/* Asks what an image is for. */
void scoria_ask_for_role(GtkWindow *parent, const char *name, ScoriaAnsweredFunc *answered,
                         gpointer data);

void scoria_show_error(GtkWindow *parent, const char *heading, const char *message);
void scoria_show_about(GtkWindow *parent);
