#include "panels/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

enum {
    GUESS_ROLE = STUDIO_ROLE_COUNT
};

/* A set of files on its way into the document. */
typedef struct {
    GPtrArray *files;
    int role; /* For any artwork among them, or GUESS_ROLE. */

    GPtrArray *images; /* Of StudioArtwork with no role yet. */
    StudioArtwork *artwork[STUDIO_ROLE_COUNT];
    StudioMaterial *material;
    StudioScene *scene;
    char *scene_name;
    GPtrArray *notes;
} Opening;

static void opening_free(Opening *opening)
{
    g_ptr_array_unref(opening->files);
    g_ptr_array_unref(opening->images);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        studio_artwork_unref(opening->artwork[role]);
    studio_material_free(opening->material);
    studio_scene_free(opening->scene);
    g_free(opening->scene_name);
    g_ptr_array_unref(opening->notes);
    g_free(opening);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, opening_free)

static bool read_file(Opening *opening, GFile *file, GError **error)
{
    const char *path = g_file_peek_path(file);
    if (!path) {
        g_autofree char *name = g_file_get_parse_name(file);
        return studio_fail(error, STUDIO_ERROR_FILE, _("%s: Only local files can be opened"), name);
    }
    g_autoptr(StudioContents) contents = studio_contents_load(path, error);
    if (!contents)
        return false;

    g_ptr_array_extend(opening->notes, contents->notes, (GCopyFunc)(GCallback)g_strdup, NULL);
    if (contents->artwork)
        g_ptr_array_add(opening->images, g_steal_pointer(&contents->artwork));
    if (contents->material) {
        studio_material_free(opening->material);
        opening->material = g_steal_pointer(&contents->material);
    }
    if (contents->scene) {
        studio_scene_free(opening->scene);
        g_free(opening->scene_name);
        opening->scene = g_steal_pointer(&contents->scene);
        opening->scene_name = g_filename_display_basename(path);
    }
    return true;
}

static void read_in_thread(GTask *task, gpointer window G_GNUC_UNUSED, gpointer files,
                           GCancellable *cancellable)
{
    g_autoptr(Opening) opening = files;
    GError *error = NULL;
    for (guint i = 0; i < opening->files->len && !g_cancellable_is_cancelled(cancellable); i++) {
        if (!read_file(opening, opening->files->pdata[i], &error)) {
            g_task_return_error(task, error);
            return;
        }
    }
    g_task_return_pointer(task, g_steal_pointer(&opening), (GDestroyNotify)opening_free);
}

static void apply_artwork(StudioMaterial *material, const Opening *opening)
{
    /* Another pack's lava is not to be lit by the old flowing strip; a repaint keeps it. */
    const StudioArtwork *lava = opening->artwork[STUDIO_ROLE_LAVA];
    if (lava &&
        !g_str_equal(lava->name, studio_material_get_artwork(material, STUDIO_ROLE_LAVA)->name))
        studio_material_set_artwork(material, STUDIO_ROLE_LAVA_FLOWING, NULL);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        if (opening->artwork[role])
            studio_material_set_artwork(material, role, opening->artwork[role]);
}

/* Portal art is of no use in a preset without portals. An artist's own scene is never replaced. */
static bool needs_portal_preset(const ScoriaWindow *self, const Opening *opening)
{
    const StudioScene *scene = scoria_document_get_scene(self->document);
    bool unseen = false;
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        unseen |= opening->artwork[role] && !studio_scene_shows(scene, role);
    return unseen && !opening->scene && scene->profile_effect == STUDIO_PROFILE_REFLOWS;
}

static void apply(ScoriaWindow *self, Opening *opening)
{
    g_autoptr(StudioMaterial) material = studio_material_copy(
        opening->material ? opening->material : scoria_document_get_material(self->document));
    apply_artwork(material, opening);
    if (needs_portal_preset(self, opening)) {
        opening->scene = studio_preset_load(STUDIO_PORTAL_PRESET);
        opening->scene_name = g_strdup(STUDIO_PORTAL_PRESET);
    }
    scoria_document_replace(self->document, opening->scene, opening->scene_name, material);
    if (opening->material)
        scoria_document_mark_stored(self->document, opening->material);

    for (guint i = 0; i < opening->files->len; i++)
        scoria_window_remember(self, opening->files->pdata[i]);
    for (guint i = 0; i < opening->notes->len; i++)
        scoria_window_notify(self, opening->notes->pdata[i]);
}

/* Gives the first of the images that are left its role. */
static void cast_image(Opening *opening, StudioRole role)
{
    g_autoptr(StudioArtwork) image = g_ptr_array_steal_index(opening->images, 0);
    if (opening->artwork[role]) {
        g_ptr_array_add(opening->notes,
                        g_strdup_printf(_("%s was left out, as %s has the same role"), image->name,
                                        opening->artwork[role]->name));
        return;
    }
    opening->artwork[role] = g_steal_pointer(&image);
    if (role == STUDIO_ROLE_LAVA_FLOWING && opening->role == GUESS_ROLE && opening->files->len == 1)
        g_ptr_array_add(opening->notes, g_strdup(_("The game never draws flowing art; this strip "
                                                   "now colours the lamps of flowing cells")));
}

/* An image that is opened again keeps the role that it has. */
static bool find_role(const ScoriaWindow *self, const Opening *opening, const char *name,
                      StudioRole *role)
{
    if (opening->role != GUESS_ROLE) {
        *role = (StudioRole)opening->role;
        return true;
    }
    const StudioMaterial *material = scoria_document_get_material(self->document);
    for (*role = 0; *role < STUDIO_ROLE_COUNT; *role += 1) {
        const StudioArtwork *current = studio_material_get_artwork(material, *role);
        if (current && g_str_equal(current->name, name))
            return true;
    }
    return studio_role_guess(name, role);
}

static ScoriaAnsweredFunc on_answered;

/* Takes the opening. Applies it, or asks the next question that stands in the way. */
static void proceed(ScoriaWindow *self, Opening *opening)
{
    while (opening->images->len > 0) {
        const StudioArtwork *image = opening->images->pdata[0];
        StudioRole role;
        if (!find_role(self, opening, image->name, &role)) {
            scoria_ask_for_role(GTK_WINDOW(self), image->name, on_answered, opening);
            return;
        }
        cast_image(opening, role);
    }
    if (opening->material && scoria_document_is_modified(self->document)) {
        scoria_ask_about_tuning(GTK_WINDOW(self), false, on_answered, opening);
        return;
    }
    apply(self, opening);
    opening_free(opening);
}

static void on_answered(GtkWindow *window, int answer, gpointer data)
{
    g_autoptr(Opening) opening = data;
    if (answer == SCORIA_ANSWER_DISCARD) {
        apply(SCORIA_WINDOW(window), opening);
    } else if (answer >= SCORIA_ANSWER_FIRST_ROLE) {
        cast_image(opening, (StudioRole)(answer - SCORIA_ANSWER_FIRST_ROLE));
        proceed(SCORIA_WINDOW(window), g_steal_pointer(&opening));
    }
}

static void on_read(GObject *window, GAsyncResult *result, gpointer data G_GNUC_UNUSED)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    g_autoptr(GError) error = NULL;
    g_autoptr(Opening) opening = g_task_propagate_pointer(G_TASK(result), &error);
    /* The window has closed, or a later opening has taken over. */
    if (g_task_get_cancellable(G_TASK(result)) != self->opening)
        return;
    g_clear_object(&self->opening);
    gtk_widget_hide(self->busy);

    if (opening)
        proceed(self, g_steal_pointer(&opening));
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        scoria_show_error(GTK_WINDOW(self), _("Could Not Open"), error->message);
}

static void open_as(GtkWindow *window, const GSList *files, int role)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    Opening *opening = g_new0(Opening, 1);
    opening->role = role;
    opening->images = g_ptr_array_new_with_free_func((GDestroyNotify)studio_artwork_unref);
    opening->notes = g_ptr_array_new_with_free_func(g_free);
    opening->files = g_ptr_array_new_with_free_func(g_object_unref);
    for (const GSList *file = files; file; file = file->next)
        g_ptr_array_add(opening->files, g_object_ref(file->data));

    g_cancellable_cancel(self->opening);
    g_clear_object(&self->opening);
    self->opening = g_cancellable_new();
    gtk_widget_show(self->busy);
    g_autoptr(GTask) task = g_task_new(self, self->opening, on_read, NULL);
    g_task_set_task_data(task, opening, NULL);
    g_task_run_in_thread(task, read_in_thread);
}

void scoria_window_open(ScoriaWindow *self, const GSList *files)
{
    open_as(GTK_WINDOW(self), files, GUESS_ROLE);
}

void scoria_window_choose_files(ScoriaWindow *self)
{
    static const char *const suffixes[] = {"png", "json", "mts", NULL};
    scoria_choose_to_open(GTK_WINDOW(self), _("Strips, Materials and Scenes"), suffixes, open_as,
                          GUESS_ROLE);
}

void scoria_window_choose_artwork(ScoriaWindow *self, StudioRole role)
{
    static const char *const suffixes[] = {"png", NULL};
    scoria_choose_to_open(GTK_WINDOW(self), _("PNG Images"), suffixes, open_as, (int)role);
}

static gboolean on_drop(ScoriaWindow *self, const GValue *files)
{
    scoria_window_open(self, g_value_get_boxed(files));
    return TRUE;
}

void scoria_window_accept_drops(ScoriaWindow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(adw_application_window_get_content(ADW_APPLICATION_WINDOW(self)),
                              GTK_EVENT_CONTROLLER(target));
}
