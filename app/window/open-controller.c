/* From a set of files to what each of them is for. */
#include "widgets/dialogs.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

typedef struct {
    GPtrArray *files;
    GQueue images; /* The paths, borrowed from the files, that have no role yet. */
    const char *artwork[STUDIO_ROLE_COUNT];
    const char *pack;
    StudioMaterial *material;
    StudioScene *scene;
    char *scene_name;
    const char *scene_path; /* Unless it is a schematic, which cannot hold a whole scene. */
    bool may_drop_scene;
    GPtrArray *notes;
} Opening;

static void clear_opening(gpointer data)
{
    Opening *opening = data;
    g_ptr_array_unref(opening->files);
    g_queue_clear(&opening->images);
    studio_material_free(opening->material);
    studio_scene_free(opening->scene);
    g_free(opening->scene_name);
    g_ptr_array_unref(opening->notes);
}

static void opening_unref(gpointer opening)
{
    g_rc_box_release_full(opening, clear_opening);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, opening_unref)

/* Nobody should be asked about an image only to hear that it is broken. */
static bool add_image(Opening *opening, const char *path, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    StudioRole role;
    g_queue_push_tail(&opening->images, (char *)path);
    if (studio_role_guess(name, &role))
        return true;
    g_autoptr(StudioArtwork) artwork = studio_artwork_load(path, error);
    return artwork != NULL;
}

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
    if (contents->is_pack && opening->pack)
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("One pack can be open at a time. Compare can show a second."));

    g_ptr_array_extend(opening->notes, contents->notes, (GCopyFunc)(GCallback)g_strdup, NULL);
    if (contents->is_pack)
        opening->pack = path;
    if (contents->material) {
        studio_material_free(opening->material);
        opening->material = g_steal_pointer(&contents->material);
    }
    if (contents->scene) {
        studio_scene_free(opening->scene);
        g_free(opening->scene_name);
        opening->scene = g_steal_pointer(&contents->scene);
        opening->scene_name = g_filename_display_basename(path);
        opening->scene_path =
            opening->scene->profile_effect == STUDIO_PROFILE_IGNORED ? path : NULL;
    }
    return !contents->is_image || add_image(opening, path, error);
}

static bool read_files(gpointer data, StudioProgress *progress, GError **error)
{
    Opening *opening = data;
    for (guint i = 0; i < opening->files->len; i++)
        if (!studio_progress_step(progress, i, opening->files->len, error) ||
            !read_file(opening, opening->files->pdata[i], error))
            return false;
    return true;
}

static void start_loading(ScoriaWindow *self, const Opening *opening)
{
    ScoriaLoad load = {
        .recipe = scoria_document_get_kit(self->document)->recipe,
        .replacement = {opening->scene, opening->scene_name, opening->material,
                        .scene_path = opening->scene_path},
        .files = opening->files,
        .notes = opening->notes,
    };
    /* A material has its own artwork, and a saved scene its own textures too. */
    if (opening->pack || (opening->material && opening->scene))
        load.recipe = (StudioRecipe){.pack = opening->pack};
    if (opening->pack && !opening->material)
        load.reset_roles = (1U << STUDIO_ROLE_COUNT) - 1;
    const StudioMaterial *material =
        opening->material ? opening->material : scoria_document_get_material(self->document);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        if (opening->artwork[role])
            scoria_load_add_file(&load, material, role, opening->artwork[role]);
        else if (opening->material && !opening->pack)
            load.recipe.origins[role] = (StudioOrigin){STUDIO_ORIGIN_NONE};
    }
    scoria_window_load(self, &load);
}

/* Gives the first of the images that are left its role. */
static void cast_image(Opening *opening, StudioRole role)
{
    const char *path = g_queue_pop_head(&opening->images);
    if (opening->artwork[role]) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *other = g_filename_display_basename(opening->artwork[role]);
        g_ptr_array_add(
            opening->notes,
            g_strdup_printf(_("%s was left out, as %s has the same role"), name, other));
        return;
    }
    opening->artwork[role] = path;
    if (role == STUDIO_ROLE_LAVA_FLOWING && opening->files->len == 1)
        g_ptr_array_add(opening->notes, g_strdup(_("The game never draws flowing art; this strip "
                                                   "now colours the lamps of flowing cells")));
}

/* An image that is opened again keeps the role that it has. */
static bool find_role(const ScoriaWindow *self, const char *name, StudioRole *role)
{
    const StudioMaterial *material = scoria_document_get_material(self->document);
    for (*role = 0; *role < STUDIO_ROLE_COUNT; *role += 1) {
        const StudioArtwork *current = studio_material_get_artwork(material, *role);
        if (current && g_str_equal(current->name, name))
            return true;
    }
    return studio_role_guess(name, role);
}

static ScoriaAnsweredFunc on_answered;

/* Loads what was opened, or asks the next question that stands in the way. */
static void proceed(GtkWidget *window, gpointer data)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    Opening *opening = data;
    while (opening->images.length > 0) {
        g_autofree char *name = g_filename_display_basename(g_queue_peek_head(&opening->images));
        StudioRole role;
        if (!find_role(self, name, &role)) {
            scoria_ask_for_role(GTK_WINDOW(self), name, on_answered, g_rc_box_acquire(opening));
            return;
        }
        cast_image(opening, role);
    }
    opening->may_drop_scene |=
        !opening->scene || !scoria_document_scene_is_modified(self->document);
    if (!opening->may_drop_scene)
        scoria_ask_about_scene(GTK_WINDOW(self), false, on_answered, g_rc_box_acquire(opening));
    else if (opening->material && scoria_document_is_modified(self->document))
        scoria_ask_about_tuning(GTK_WINDOW(self), false, on_answered, g_rc_box_acquire(opening));
    else
        start_loading(self, opening);
}

static void on_answered(GtkWindow *window, int answer, gpointer data)
{
    g_autoptr(Opening) opening = data;
    if (answer == SCORIA_ANSWER_DISCARD && !opening->may_drop_scene) {
        opening->may_drop_scene = true;
        proceed(GTK_WIDGET(window), opening);
    } else if (answer == SCORIA_ANSWER_DISCARD) {
        start_loading(SCORIA_WINDOW(window), opening);
    } else if (answer >= SCORIA_ANSWER_FIRST_ROLE) {
        cast_image(opening, (StudioRole)(answer - SCORIA_ANSWER_FIRST_ROLE));
        proceed(GTK_WIDGET(window), opening);
    }
}

void scoria_window_open(ScoriaWindow *self, const GSList *files)
{
    static const ScoriaJobKind kind = {N_("Opening…"), N_("Could Not Open"), read_files, proceed,
                                       opening_unref};
    for (const GSList *file = files; file; file = file->next)
        if (!scoria_window_check_access(self, g_file_peek_path(file->data)))
            return;
    Opening *opening = g_rc_box_new0(Opening);
    opening->notes = g_ptr_array_new_with_free_func(g_free);
    opening->files = g_ptr_array_new_with_free_func(g_object_unref);
    for (const GSList *file = files; file; file = file->next)
        g_ptr_array_add(opening->files, g_object_ref(file->data));
    scoria_job_bar_start(self->jobs, &kind, self, opening);
}

static void on_chosen(GtkWindow *window, const GSList *files, int purpose G_GNUC_UNUSED)
{
    scoria_window_open(SCORIA_WINDOW(window), files);
}

SCORIA_ACTION(open_files)
{
    scoria_choose_to_open(window, NULL, NULL, on_chosen, 0);
}

SCORIA_ACTION(open_folder)
{
    scoria_choose_folder(window, _("Open a Pack"), on_chosen, 0);
}

SCORIA_ACTION(open_uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(parameter, NULL));
    scoria_window_open(window, &(GSList){.data = file});
}

static gboolean on_drop(ScoriaWindow *self, const GValue *files)
{
    scoria_window_open(self, g_value_get_boxed(files));
    return TRUE;
}

void scoria_window_add_open_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"open", open_files},
        {"open-folder", open_folder},
        {"open-uri", open_uri, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(adw_application_window_get_content(ADW_APPLICATION_WINDOW(self)),
                              GTK_EVENT_CONTROLLER(target));
}
