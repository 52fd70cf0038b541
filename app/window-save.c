#include "panels/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

static const struct {
    const char *title;
    const char *suffix;
} kinds[] = {
    [SCORIA_SAVE_MATERIAL] = {N_("Export Material"), STUDIO_MATERIAL_SUFFIX},
    [SCORIA_SAVE_MATERIAL_AND_CLOSE] = {N_("Export Material"), STUDIO_MATERIAL_SUFFIX},
    [SCORIA_SAVE_SCENE] = {N_("Save Scene"), STUDIO_SCENE_SUFFIX},
    [SCORIA_SAVE_SCHEMATIC] = {N_("Export Schematic"), STUDIO_SCHEMATIC_SUFFIX},
};

/* A snapshot, which later edits cannot touch. */
typedef struct {
    ScoriaSaveKind kind;
    char *path;
    StudioScene *scene; /* NULL when only the material is saved. */
    StudioMaterial *material;
} Saving;

static void saving_free(gpointer data)
{
    Saving *saving = data;
    g_free(saving->path);
    studio_scene_free(saving->scene);
    studio_material_free(saving->material);
    g_free(saving);
}

static bool saves_scene(ScoriaSaveKind kind)
{
    return kind == SCORIA_SAVE_SCENE || kind == SCORIA_SAVE_SCHEMATIC;
}

static void write_in_thread(GTask *task, gpointer window G_GNUC_UNUSED, gpointer data,
                            GCancellable *cancellable G_GNUC_UNUSED)
{
    const Saving *saving = data;
    GError *error = NULL;
    if (saving->scene ? studio_scene_save(saving->scene, saving->material, saving->path, &error)
                      : studio_material_save(saving->material, saving->path, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_written(GObject *window, GAsyncResult *result, gpointer application)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    const Saving *saving = g_task_get_task_data(G_TASK(result));
    g_application_release(application);
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    g_autoptr(GError) error = NULL;
    if (!g_task_propagate_boolean(G_TASK(result), &error)) {
        scoria_show_error(GTK_WINDOW(self), _("Could Not Save"), error->message);
        return;
    }

    g_autoptr(GFile) file = g_file_new_for_path(saving->path);
    g_autofree char *name = g_filename_display_basename(saving->path);
    g_autofree char *message = g_strdup_printf(_("Saved %s"), name);
    scoria_window_remember(self, file);
    scoria_window_notify(self, message);
    if (saving->kind != SCORIA_SAVE_SCHEMATIC)
        scoria_document_mark_stored(self->document, saving->material);
    if (saving->kind == SCORIA_SAVE_MATERIAL_AND_CLOSE)
        gtk_window_close(GTK_WINDOW(self));
}

/* Gives the name its suffix. The chooser has asked about replacing only the name as it was typed,
 * so no other file may be replaced. */
static char *complete_path(GFile *file, const char *suffix, GError **error)
{
    const char *typed = g_file_peek_path(file);
    if (!typed) {
        studio_error_set(error, STUDIO_ERROR_FILE, _("Only local files can be written"));
        return NULL;
    }
    if (studio_file_has_suffix(typed, strrchr(suffix, '.')))
        return g_strdup(typed);
    g_autofree char *path = g_strconcat(typed, suffix, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    studio_error_set(error, STUDIO_ERROR_FILE, _("The file exists; choose it to replace it"));
    studio_file_blame(path, error);
    return NULL;
}

/* The scene as it is being seen, so that it opens the same way. */
static StudioScene *snapshot_scene(const ScoriaDocument *document)
{
    StudioScene *scene = studio_scene_copy(scoria_document_get_scene(document));
    const StudioCamera camera = scoria_document_get_camera(document);
    if (scene->cameras->len > 0)
        g_array_index(scene->cameras, StudioSavedCamera, 0).camera = camera;
    else
        studio_scene_add_camera(scene, _("Main"), &camera);
    return scene;
}

static void save_to(GtkWindow *window, const GSList *files, int kind)
{
    const ScoriaDocument *document = SCORIA_WINDOW(window)->document;
    g_autoptr(GError) error = NULL;
    char *path = complete_path(files->data, kinds[kind].suffix, &error);
    if (error) {
        scoria_show_error(window, _("Could Not Save"), error->message);
        return;
    }

    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){kind, path, saves_scene(kind) ? snapshot_scene(document) : NULL,
                       studio_material_copy(scoria_document_get_material(document))};
    GApplication *application = G_APPLICATION(gtk_window_get_application(window));
    g_application_hold(application);
    g_autoptr(GTask) task = g_task_new(window, NULL, on_written, application);
    g_task_set_task_data(task, saving, saving_free);
    g_task_run_in_thread(task, write_in_thread);
}

void scoria_window_save(ScoriaWindow *self, ScoriaSaveKind kind)
{
    const StudioMaterial *material = scoria_document_get_material(self->document);
    const char *source = saves_scene(kind)
                             ? scoria_document_get_scene_name(self->document)
                             : studio_material_get_artwork(material, STUDIO_ROLE_LAVA)->name;
    g_autofree char *stem = g_strndup(source, strcspn(source, "."));
    g_autofree char *name = g_strconcat(stem, kinds[kind].suffix, NULL);
    scoria_choose_to_save(GTK_WINDOW(self), _(kinds[kind].title), name, save_to, (int)kind);
}
