#include "model/loader.h"

#include <glib/gi18n.h>

struct _ScoriaLoader {
    GObject parent_instance;
    ScoriaDocument *document;
    ScoriaJobs *jobs;
};

G_DEFINE_FINAL_TYPE(ScoriaLoader, scoria_loader, G_TYPE_OBJECT)

static guint loaded_signal;

/* A change, with its pointers borrowed. */
typedef struct {
    StudioRecipe recipe;
    ScoriaOpened opened;
    const char *builtin_lava; /* The name of built-in art that takes the lava's place, or NULL. */
    unsigned reset_roles;     /* A set of 1 << StudioRole that go back to their built-in art. */
} Request;

/* The same as a job's own copy, and then the kit that was read. */
typedef struct {
    StudioRecipe recipe;
    GStringChunk *strings;
    StudioKit *earlier, *kit;
    StudioScene *scene;
    char *scene_name, *scene_path;
    StudioStamp scene_stamp;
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

static void apply(gpointer loader, gpointer data)
{
    ScoriaLoader *self = loader;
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
    scoria_document_replace(
        self->document,
        &(ScoriaReplacement){
            .scene = loading->scene,
            .scene_name = loading->scene_name,
            .material = material,
            .kit = loading->kit,
            .opens_material = loading->material || loading->reset_roles & 1U << STUDIO_ROLE_LAVA,
            .scene_path = loading->scene_path,
            .scene_stamp = loading->scene_stamp,
        });
    if (loading->material)
        scoria_document_mark_stored(self->document, loading->material);
    const ScoriaLoaded loaded = {
        .earlier = loading->earlier,
        .opens_pack = opens_pack(loading),
        .files = loading->files,
        .notes = loading->notes,
    };
    g_signal_emit(self, loaded_signal, 0, &loaded);
}

static GPtrArray *share(GPtrArray *array)
{
    return array ? g_ptr_array_ref(array) : g_ptr_array_new();
}

static const StudioMaterial *material_after(const ScoriaLoader *self, const Request *request)
{
    const StudioMaterial *opened = request->opened.parts.material;
    return opened ? opened : scoria_document_get_material(self->document);
}

static void start(ScoriaLoader *self, const Request *request)
{
    static const ScoriaJobKind kind = {
        .activity = N_("Opening…"),
        .failure = N_("Could Not Open"),
        .work = read_kit,
        .supersedes = true,
        .finish = apply,
        .free = loading_free,
    };
    const ScoriaReplacement *parts = &request->opened.parts;
    Loading *loading = g_new(Loading, 1);
    *loading = (Loading){
        .strings = g_string_chunk_new(PATH_MAX),
        .earlier = studio_kit_ref(scoria_document_get_kit(self->document)),
        .scene = parts->scene ? studio_scene_copy(parts->scene) : NULL,
        .scene_name = g_strdup(parts->scene_name),
        .scene_path = g_strdup(parts->scene_path),
        .scene_stamp = parts->scene_stamp,
        .material = parts->material ? studio_material_copy(parts->material) : NULL,
        .builtin_lava =
            request->builtin_lava ? studio_artwork_new_builtin(request->builtin_lava) : NULL,
        .reset_roles = request->reset_roles,
        .files = share(request->opened.files),
        .notes = share(request->opened.notes),
    };
    loading->recipe = studio_recipe_copy(&request->recipe, loading->strings);
    loading->recipe.game = studio_material_get_chosen_game(material_after(self, request));
    scoria_jobs_add(self->jobs, &kind, self, loading);
}

static Request request_as_now(const ScoriaLoader *self)
{
    return (Request){.recipe = scoria_document_get_kit(self->document)->recipe};
}

/* New lava has no use for the old one's lone flowing strip and mask. */
static void add_lone_file(const ScoriaLoader *self, Request *request, int slot, const char *path)
{
    static const StudioRole companions[] = {STUDIO_ROLE_LAVA_FLOWING, STUDIO_ROLE_LAVA_MASK};
    g_autofree char *name = g_filename_display_basename(path);
    const bool new_lava =
        slot == STUDIO_ROLE_LAVA &&
        !g_str_equal(name, studio_material_get_artwork(material_after(self, request), slot)->name);
    for (size_t i = 0; new_lava && i < G_N_ELEMENTS(companions); i++) {
        request->reset_roles |= 1U << companions[i];
        if (request->recipe.origins[companions[i]].kind == STUDIO_ORIGIN_FILE)
            request->recipe.origins[companions[i]] = (StudioOrigin){0};
    }
    request->recipe.origins[slot] = (StudioOrigin){STUDIO_ORIGIN_FILE, path};
}

void scoria_loader_open(ScoriaLoader *self, const ScoriaOpened *opened)
{
    const StudioMaterial *material = opened->parts.material;
    Request request = request_as_now(self);
    request.opened = *opened;
    /* A material has its own artwork, and a saved scene its own textures too. */
    if (opened->pack || (material && opened->parts.scene))
        request.recipe = (StudioRecipe){.pack = opened->pack};
    if (opened->pack && !material)
        request.reset_roles = (1U << STUDIO_ROLE_COUNT) - 1;
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        if (opened->artwork[role])
            add_lone_file(self, &request, role, opened->artwork[role]);
        else if (material && !opened->pack)
            request.recipe.origins[role] = (StudioOrigin){.kind = STUDIO_ORIGIN_NONE};
    }
    start(self, &request);
}

void scoria_loader_set_origin(ScoriaLoader *self, int slot, StudioOriginKind kind, const char *path)
{
    Request request = request_as_now(self);
    if (kind == STUDIO_ORIGIN_FILE)
        add_lone_file(self, &request, slot, path);
    else
        request.recipe.origins[slot] = (StudioOrigin){.kind = kind, .path = path};
    if (slot < STUDIO_ROLE_COUNT)
        request.reset_roles |= 1U << slot;
    if (kind == STUDIO_ORIGIN_NONE && g_str_equal(path, STUDIO_MOLTEN_LAVA))
        request.builtin_lava = STUDIO_MOLTEN_LAVA;
    start(self, &request);
}

void scoria_loader_close_pack(ScoriaLoader *self)
{
    Request request = request_as_now(self);
    request.recipe.pack = NULL;
    for (int slot = 0; slot < STUDIO_SLOT_COUNT; slot++)
        if (request.recipe.origins[slot].kind == STUDIO_ORIGIN_IN_PACK)
            request.recipe.origins[slot] = (StudioOrigin){0};
    start(self, &request);
}

static void scoria_loader_finalize(GObject *object)
{
    g_object_unref(SCORIA_LOADER(object)->document);
    G_OBJECT_CLASS(scoria_loader_parent_class)->finalize(object);
}

static void scoria_loader_class_init(ScoriaLoaderClass *class)
{
    G_OBJECT_CLASS(class)->finalize = scoria_loader_finalize;
    loaded_signal = g_signal_new("loaded", SCORIA_TYPE_LOADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void scoria_loader_init(ScoriaLoader *self G_GNUC_UNUSED)
{
}

ScoriaLoader *scoria_loader_new(ScoriaDocument *document, ScoriaJobs *jobs)
{
    ScoriaLoader *self = g_object_new(SCORIA_TYPE_LOADER, NULL);
    self->document = g_object_ref(document);
    self->jobs = jobs;
    return self;
}
