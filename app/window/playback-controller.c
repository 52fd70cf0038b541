/* The comparison of two frames three seconds apart. */
#include "config.h"
#include "widgets/dialogs.h"
#include "widgets/widgets.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

typedef struct {
    StudioComposition *start;
    double later;
    StudioPlayback *playback;
    char *folder;
} Taking;

static void taking_free(gpointer data)
{
    Taking *taking = data;
    g_clear_pointer(&taking->start, studio_composition_free);
    g_clear_pointer(&taking->playback, studio_playback_unref);
    g_free(taking->folder);
    g_free(taking);
}

static bool draw(gpointer data, StudioProgress *progress G_GNUC_UNUSED, GError **error)
{
    Taking *taking = data;
    g_autoptr(StudioCompositor) compositor = studio_compositor_new_headless(error);
    if (compositor)
        taking->playback = studio_playback_take(compositor, &taking->start->frame, taking->later,
                                                taking->start->label, error);
    return taking->playback != NULL;
}

static void show_sheet(GtkWidget *window, gpointer data)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    g_clear_pointer(&self->playback, studio_playback_unref);
    self->playback = g_steal_pointer(&((Taking *)data)->playback);

    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(RESOURCE_PREFIX "/ui/playback-window.ui");
    g_autoptr(GdkTexture) sheet = scoria_texture_new(self->playback->sheet);
    gtk_picture_set_paintable(GTK_PICTURE(gtk_builder_get_object(builder, "sheet")),
                              GDK_PAINTABLE(sheet));
    g_set_weak_pointer(&self->playback_window,
                       GTK_WINDOW(gtk_builder_get_object(builder, "window")));
    gtk_widget_insert_action_group(GTK_WIDGET(self->playback_window), "win", G_ACTION_GROUP(self));
    gtk_window_set_transient_for(self->playback_window, GTK_WINDOW(self));
    gtk_window_present(self->playback_window);
}

/* If the clock was stopped or moved meanwhile, the second frame is set at three seconds. */
static void take(gpointer window)
{
    static const ScoriaJobKind kind = {N_("Comparing…"), N_("Could Not Compare"), draw, show_sheet,
                                       taking_free};
    ScoriaWindow *self = window;
    const ScoriaClock *clock = scoria_document_get_clock(self->document);
    Taking *taking = g_new0(Taking, 1);
    taking->start = g_steal_pointer(&self->playback_start);
    const double planned = taking->start->frame.time + STUDIO_PLAYBACK_SECONDS;
    const double now = scoria_clock_get_time(clock);
    taking->later = scoria_clock_is_playing(clock) && fabs(now - planned) < 1 ? now : planned;
    self->playback_timeout = 0;
    g_simple_action_set_enabled(scoria_window_find_action(self, "playback"), TRUE);
    scoria_job_bar_start(self->jobs, &kind, self, taking);
}

SCORIA_ACTION(compare_playback)
{
    ScoriaWindow *self = window;
    const ScoriaRecordChoices choices = scoria_record_popover_get_choices(self->record_choices);
    const StudioComposition now =
        scoria_comparison_compose(self->comparison, choices.width, choices.height);
    self->playback_start = studio_composition_copy(&now);
    if (!scoria_clock_is_playing(scoria_document_get_clock(self->document))) {
        take(self);
        return;
    }
    g_simple_action_set_enabled(action, FALSE);
    self->playback_timeout = g_timeout_add_once(STUDIO_PLAYBACK_SECONDS * 1000, take, self);
}

/* Whether there is a comparison to act on. Its window makes way for what comes next. */
static bool put_sheet_away(ScoriaWindow *self)
{
    if (self->playback_window)
        gtk_window_close(self->playback_window);
    return self->playback != NULL;
}

SCORIA_ACTION(copy_sheet)
{
    if (put_sheet_away(window))
        scoria_window_copy_image(window, SCORIA_WINDOW(window)->playback->sheet);
}

static void on_file_chosen(GtkWindow *window, const GSList *files, int purpose G_GNUC_UNUSED)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    char *path = scoria_window_accept_path(self, files->data, ".png");
    if (path)
        scoria_window_write(self, path, studio_png_encode(self->playback->sheet));
}

SCORIA_ACTION(save_sheet)
{
    g_autofree char *name = scoria_window_suggest_name(window, "-playback.png");
    if (put_sheet_away(window))
        scoria_choose_to_save(window, _("Save Sheet"), name, on_file_chosen, 0);
}

static bool write_all(gpointer data, StudioProgress *progress G_GNUC_UNUSED, GError **error)
{
    const Taking *taking = data;
    return studio_playback_save(taking->playback, taking->folder, error);
}

static void on_written(GtkWidget *window, gpointer data)
{
    scoria_window_report_saved(SCORIA_WINDOW(window), ((const Taking *)data)->folder);
}

static void on_folder_chosen(GtkWindow *window, const GSList *files, int purpose G_GNUC_UNUSED)
{
    static const ScoriaJobKind kind = {N_("Saving…"), N_("Could Not Save"), write_all,
                                       on_written,    taking_free,          .writes = true};
    ScoriaWindow *self = SCORIA_WINDOW(window);
    char *folder = scoria_window_accept_parent(self, files->data, "-playback");
    if (!folder)
        return;
    Taking *taking = g_new0(Taking, 1);
    taking->playback = studio_playback_ref(self->playback);
    taking->folder = folder;
    scoria_job_bar_start(self->jobs, &kind, self, taking);
}

SCORIA_ACTION(save_playback)
{
    if (put_sheet_away(window))
        scoria_choose_folder(window, _("Choose Where to Put the Folder"), on_folder_chosen, 0);
}

void scoria_window_add_playback_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"playback", compare_playback},
        {"copy-sheet", copy_sheet},
        {"save-sheet", save_sheet},
        {"save-playback", save_playback},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
