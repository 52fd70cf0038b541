/* Where the images come from: loading a recipe, and the actions that change one. */
#include "panels/image-picker.h"
#include "widgets/dialogs.h"
#include "window/window-private.h"

#include <glib/gi18n.h>

typedef struct {
    StudioRecipe recipe;
    GStringChunk *strings;
    StudioKit *earlier, *kit;
    StudioScene *scene;
    char *scene_name, *scene_path;
    StudioMaterial *material;
    StudioArtwork *builtin_lava;
    unsigned reset_roles;
    GPtrArray *files, *notes;
} Loading;

static void loading_free(gpointer data)
{
    Loading *loading = data;
    g_string_chunk_free(loading->strings);
    studio_kit_unref(loading->earlier);
    studio_kit_unref(loading->kit);
    studio_scene_free(loading->scene);
    g_free(loading->scene_name);
    g_free(loading->scene_path);
    studio_material_free(loading->material);
    studio_artwork_unref(loading->builtin_lava);
    g_ptr_array_unref(loading->files);
    g_ptr_array_unref(loading->notes);
    g_free(loading);
}

static bool is_new(const Loading *loading, int slot)
{
    return g_strcmp0(loading->kit->slots[slot].path, loading->earlier->slots[slot].path) != 0;
}

static bool opens_pack(const Loading *loading)
{
    return loading->recipe.pack &&
           g_strcmp0(loading->recipe.pack, loading->earlier->recipe.pack) != 0;
}

/* A pack opens even with broken images, to be repaired under the artist's eye. An image that was
 * asked for by name must load. */
static bool read_kit(gpointer data, StudioProgress *progress G_GNUC_UNUSED, GError **error)
{
    Loading *loading = data;
    const StudioKit *kit = loading->kit = studio_kit_load(&loading->recipe, loading->earlier);
    const char *problem = opens_pack(loading) ? kit->problem : NULL;
    for (int slot = 0; !problem && slot < STUDIO_SLOT_COUNT; slot++)
        if (kit->recipe.origins[slot].kind != STUDIO_ORIGIN_FOUND && is_new(loading, slot))
            problem = kit->slots[slot].problem;
    return !problem || studio_fail(error, STUDIO_ERROR_INVALID, "%s", problem);
}

/* Portal art is of no use in a preset without portals. An artist's own scene is never replaced. */
static bool needs_portal_preset(const Loading *loading, const StudioScene *scene)
{
    bool unseen = false;
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        unseen |= loading->kit->slots[role].artwork && is_new(loading, role) &&
                  loading->recipe.origins[role].kind != STUDIO_ORIGIN_FOUND &&
                  !studio_scene_shows(scene, role);
    return unseen && !loading->scene && scene->profile_effect == STUDIO_PROFILE_REFLOWS;
}

static void announce_pack(ScoriaWindow *self, const StudioKit *kit)
{
    adw_view_stack_set_visible_child_name(self->pages, "pack");
    g_autofree char *absence =
        g_strdup_printf(_("%s has no lava, so that stays built-in"), kit->pack->title);
    if (!kit->slots[STUDIO_ROLE_LAVA].path) {
        scoria_window_notify(self, absence);
        scoria_pack_page_show_absent(self->pack_page);
    }
}

/* A repaint of fitted art keeps its mark, and the tuning that has been done on top of it. */
static void notice_fitted_lava(ScoriaWindow *self, const StudioKit *earlier)
{
    const StudioArtwork *now =
        scoria_document_get_kit(self->document)->slots[STUDIO_ROLE_LAVA].artwork;
    const StudioArtwork *before = earlier->slots[STUDIO_ROLE_LAVA].artwork;
    if (!now || (before && g_strcmp0(before->baked, now->baked) == 0))
        return;
    g_autofree char *message = scoria_document_reset_baked(self->document);
    if (message)
        scoria_window_notify_with_undo(self, message);
}

static void apply(GtkWidget *window, gpointer data)
{
    ScoriaWindow *self = SCORIA_WINDOW(window);
    Loading *loading = data;
    g_autoptr(StudioMaterial) material = studio_material_copy(
        loading->material ? loading->material : scoria_document_get_material(self->document));
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        if (loading->reset_roles & 1U << role)
            studio_material_set_artwork(material, role,
                                        role == STUDIO_ROLE_LAVA ? loading->builtin_lava : NULL);
    if (needs_portal_preset(loading, scoria_document_get_scene(self->document))) {
        loading->scene = studio_preset_load(STUDIO_PORTAL_PRESET);
        loading->scene_name = g_strdup(STUDIO_PORTAL_PRESET);
    }
    scoria_document_replace(self->document,
                            &(ScoriaReplacement){loading->scene, loading->scene_name, material,
                                                 loading->kit, loading->scene_path});
    if (loading->material)
        scoria_document_mark_stored(self->document, loading->material);

    notice_fitted_lava(self, loading->earlier);
    scoria_window_offer_sidecars(self, loading->earlier);
    if (opens_pack(loading))
        announce_pack(self, loading->kit);
    for (guint i = 0; i < loading->files->len; i++)
        scoria_window_remember(self, loading->files->pdata[i]);
    for (guint i = 0; i < loading->notes->len; i++)
        scoria_window_notify(self, loading->notes->pdata[i]);
}

static GPtrArray *share(const GPtrArray *array)
{
    return array ? g_ptr_array_ref((GPtrArray *)array) : g_ptr_array_new();
}

void scoria_window_load(ScoriaWindow *self, const ScoriaLoad *load)
{
    static const ScoriaJobKind kind = {N_("Opening…"), N_("Could Not Open"), read_kit, apply,
                                       loading_free};
    const ScoriaReplacement *parts = &load->replacement;
    Loading *loading = g_new(Loading, 1);
    *loading = (Loading){
        .strings = g_string_chunk_new(PATH_MAX),
        .earlier = studio_kit_ref(scoria_document_get_kit(self->document)),
        .scene = parts->scene ? studio_scene_copy(parts->scene) : NULL,
        .scene_name = g_strdup(parts->scene_name),
        .scene_path = g_strdup(parts->scene_path),
        .material = parts->material ? studio_material_copy(parts->material) : NULL,
        .builtin_lava = load->builtin_lava ? studio_artwork_new_builtin(load->builtin_lava) : NULL,
        .reset_roles = load->reset_roles,
        .files = share(load->files),
        .notes = share(load->notes),
    };
    loading->recipe = studio_recipe_copy(&load->recipe, loading->strings);
    loading->recipe.game = studio_material_get_chosen_game(
        parts->material ? parts->material : scoria_document_get_material(self->document));
    scoria_job_bar_start(self->jobs, &kind, self, loading);
}

void scoria_load_add_file(ScoriaLoad *load, const StudioMaterial *material, int slot,
                          const char *path)
{
    static const StudioRole companions[] = {STUDIO_ROLE_LAVA_FLOWING, STUDIO_ROLE_LAVA_MASK};
    g_autofree char *name = g_filename_display_basename(path);
    const bool new_lava = slot == STUDIO_ROLE_LAVA &&
                          !g_str_equal(name, studio_material_get_artwork(material, slot)->name);
    for (size_t i = 0; new_lava && i < G_N_ELEMENTS(companions); i++) {
        load->reset_roles |= 1U << companions[i];
        if (load->recipe.origins[companions[i]].kind == STUDIO_ORIGIN_FILE)
            load->recipe.origins[companions[i]] = (StudioOrigin){0};
    }
    load->recipe.origins[slot] = (StudioOrigin){STUDIO_ORIGIN_FILE, path};
}

static ScoriaLoad load_as_now(const ScoriaWindow *self)
{
    return (ScoriaLoad){scoria_document_get_kit(self->document)->recipe};
}

static int slot_from(guint32 number)
{
    return (int)MIN(number, STUDIO_SLOT_COUNT - 1);
}

/* Takes scoria_origin_target(). With no origin, the path may name the second built-in lava. */
SCORIA_ACTION(set_origin)
{
    guint32 number;
    guint32 kind;
    const char *path;
    g_variant_get(parameter, "(uu^&ay)", &number, &kind, &path);
    const int slot = slot_from(number);
    ScoriaLoad load = load_as_now(window);
    if (kind == STUDIO_ORIGIN_FILE)
        scoria_load_add_file(&load, scoria_document_get_material(SCORIA_WINDOW(window)->document),
                             slot, path);
    else
        load.recipe.origins[slot] = (StudioOrigin){MIN(kind, STUDIO_ORIGIN_NONE), path};
    if (slot < STUDIO_ROLE_COUNT)
        load.reset_roles |= 1U << slot;
    if (kind == STUDIO_ORIGIN_NONE && g_str_equal(path, STUDIO_MOLTEN_LAVA))
        load.builtin_lava = STUDIO_MOLTEN_LAVA;
    scoria_window_load(window, &load);
}

static void on_artwork_chosen(GtkWindow *window, const GSList *files, int slot)
{
    const char *path = g_file_peek_path(files->data);
    if (path)
        gtk_widget_activate_action(GTK_WIDGET(window), "win.origin", "(uu^ay)", slot,
                                   STUDIO_ORIGIN_FILE, path);
    else
        scoria_show_error(window, _("Could Not Open"), _("Only local files can be opened"));
}

SCORIA_ACTION(choose_artwork)
{
    scoria_choose_image(window, on_artwork_chosen, slot_from(g_variant_get_uint32(parameter)));
}

SCORIA_ACTION(pick_image)
{
    const StudioPack *pack = scoria_document_get_kit(SCORIA_WINDOW(window)->document)->pack;
    if (pack)
        scoria_image_picker_show(window, pack, slot_from(g_variant_get_uint32(parameter)));
}

SCORIA_ACTION(close_pack)
{
    ScoriaLoad load = load_as_now(window);
    load.recipe.pack = NULL;
    for (int slot = 0; slot < STUDIO_SLOT_COUNT; slot++)
        if (load.recipe.origins[slot].kind == STUDIO_ORIGIN_IN_PACK)
            load.recipe.origins[slot] = (StudioOrigin){0};
    scoria_window_load(window, &load);
}

static void on_textures_folder_chosen(GtkWindow *window, const GSList *files,
                                      int purpose G_GNUC_UNUSED)
{
    scoria_pack_page_set_textures_folder(SCORIA_WINDOW(window)->pack_page, files->data);
}

SCORIA_ACTION(choose_textures_folder)
{
    scoria_choose_folder(window, _("Choose Luanti’s Textures Folder"), on_textures_folder_chosen,
                         0);
}

void scoria_window_add_artwork_actions(ScoriaWindow *self)
{
    static const GActionEntry entries[] = {
        {"origin", set_origin, "(uuay)"},
        {"choose-artwork", choose_artwork, "u"},
        {"pick-image", pick_image, "u"},
        {"close-pack", close_pack},
        {"choose-textures-folder", choose_textures_folder},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    g_signal_connect_swapped(self->reloader, "reloaded", G_CALLBACK(notice_fitted_lava), self);
}
