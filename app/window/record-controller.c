/* Stills and clips of what the view shows. */
#include "widgets/dialogs.h"
#include "widgets/widgets.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

/* A snapshot, which later edits and reloads cannot touch. */
typedef struct {
    StudioComposition *composition;
    ScoriaRecordChoices choices;
    char *path; /* NULL for the clipboard. */
    StudioImage *still;
} Recording;

static void recording_free(gpointer data)
{
    Recording *recording = data;
    studio_composition_free(recording->composition);
    g_free(recording->path);
    g_clear_pointer(&recording->still, studio_image_unref);
    g_free(recording);
}

static bool draw(gpointer data, StudioProgress *progress, GError **error)
{
    Recording *recording = data;
    g_autoptr(StudioCompositor) compositor = studio_compositor_new_headless(error);
    if (!compositor)
        return false;
    if (!recording->choices.still)
        return studio_clip_record(compositor, recording->composition, &recording->choices.clip,
                                  recording->path, progress, error);
    recording->still = studio_take_still(compositor, recording->composition, error);
    return recording->still && studio_progress_step(progress, 1, 1, error) &&
           (!recording->path || studio_png_save(recording->still, recording->path, error));
}

void scoria_window_copy_image(ScoriaWindow *self, const StudioImage *image)
{
    g_autoptr(GdkTexture) texture = scoria_texture_new(image);
    gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(self)), texture);
    scoria_window_notify(self, _("Copied to the clipboard"));
}

static void on_drawn(GtkWidget *window, gpointer data)
{
    const Recording *recording = data;
    if (recording->path)
        scoria_window_report_saved(SCORIA_WINDOW(window), recording->path);
    else
        scoria_window_copy_image(SCORIA_WINDOW(window), recording->still);
}

/* Takes the path. */
static void start(ScoriaWindow *self, char *path)
{
    static const ScoriaJobKind kind = {N_("Recording…"), N_("Could Not Record"), draw,
                                       on_drawn,         recording_free,         .writes = true};
    ScoriaRecordChoices choices = scoria_record_popover_get_choices(self->record_choices);
    choices.still |= !path;
    StudioComposition composition =
        scoria_comparison_compose(self->comparison, choices.width, choices.height);
    composition.frame.supersample = choices.supersample;
    Recording *recording = g_new(Recording, 1);
    *recording = (Recording){studio_composition_copy(&composition), choices};
    recording->path = path;
    scoria_job_bar_start(self->jobs, &kind, self, recording);
}

/* NULL for a folder of frames. */
static const char *suffix_of(ScoriaWindow *self)
{
    static const char *const suffixes[] = {
        [STUDIO_CLIP_WEBP] = ".webp", [STUDIO_CLIP_GIF] = ".gif", [STUDIO_CLIP_FRAMES] = NULL};
    const ScoriaRecordChoices choices = scoria_record_popover_get_choices(self->record_choices);
    return choices.still ? ".png" : suffixes[choices.clip.format];
}

static void on_chosen(GtkWindow *window, const GSList *files, int purpose G_GNUC_UNUSED)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    const char *suffix = suffix_of(self);
    char *path = suffix ? scoria_window_accept_path(self, files->data, suffix)
                        : scoria_window_accept_parent(self, files->data, "-frames");
    if (path)
        start(self, path);
}

SCORIA_ACTION(record)
{
    ScoriaWindow *self = window;
    gtk_popover_popdown(GTK_POPOVER(self->record_choices));
    if (!suffix_of(self)) {
        scoria_choose_folder(window, _("Choose Where to Put the Folder of Frames"), on_chosen, 0);
        return;
    }
    /* Not the artwork's own name, which a still would be in danger of replacing. */
    const char *scene = scoria_document_get_scene_name(self->document);
    g_autofree char *ending =
        g_strdup_printf("-%.*s%s", (int)strcspn(scene, "."), scene, suffix_of(self));
    g_autofree char *name = scoria_window_suggest_name(self, ending);
    scoria_choose_to_save(window, _("Save Recording"), name, on_chosen, 0);
}

SCORIA_ACTION(copy_still)
{
    gtk_popover_popdown(GTK_POPOVER(SCORIA_WINDOW(window)->record_choices));
    start(window, NULL);
}

void scoria_window_add_record_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {{"record", record}, {"copy-still", copy_still}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
