#include "settings/kit.h"

#include "base/error.h"
#include "base/file.h"
#include "base/parallel.h"
#include "config.h"
#include "image/image-file.h"
#include "pack/pack-image.h"
#include "settings/setting-value.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT((int)STUDIO_SLOT_LAVA == STUDIO_ROLE_LAVA &&
                (int)STUDIO_SLOT_LAVA_FLOWING == STUDIO_ROLE_LAVA_FLOWING &&
                (int)STUDIO_SLOT_FIRST_BLOCK == STUDIO_ROLE_COUNT);

/* A slot's files on their way to being artwork. */
typedef struct {
    StudioKitSlot *slot;
    const StudioKitSlot *earlier; /* The same file in the earlier kit, or NULL. */
    const StudioPack *pack;       /* The one that holds the file, or NULL. */
    char *name, *sidecar_name;    /* In the pack's tree. The second may be NULL. */
    GBytes *file, *sidecar;
    GError *error;
} Reading;

static const char *keep(GStringChunk *strings, const char *text)
{
    return text ? g_string_chunk_insert(strings, text) : NULL;
}

StudioRecipe studio_recipe_copy(const StudioRecipe *recipe, GStringChunk *strings)
{
    StudioRecipe copy = {keep(strings, recipe->pack), keep(strings, recipe->game)};
    for (int slot = 0; slot < STUDIO_SLOT_COUNT; slot++)
        copy.origins[slot] =
            (StudioOrigin){recipe->origins[slot].kind, keep(strings, recipe->origins[slot].path)};
    return copy;
}

static const char *find_path(const StudioKit *kit, int slot, const StudioKit *same_pack)
{
    const StudioOrigin origin = kit->recipe.origins[slot];
    if (origin.kind == STUDIO_ORIGIN_NONE)
        return NULL;
    if (origin.kind != STUDIO_ORIGIN_FOUND)
        return origin.path;
    if (!kit->pack)
        return same_pack && same_pack->slots[slot].in_pack ? same_pack->slots[slot].path : NULL;
    const GPtrArray *candidates = kit->pack->findings[slot].candidates;
    return candidates->len > 0 ? candidates->pdata[0] : NULL;
}

static void plan(StudioKit *kit, int index, const StudioKit *earlier, Reading *reading)
{
    const bool same_pack =
        earlier && kit->recipe.pack && g_strcmp0(earlier->recipe.pack, kit->recipe.pack) == 0;
    StudioKitSlot *slot = reading->slot = &kit->slots[index];
    slot->path = g_strdup(find_path(kit, index, same_pack ? earlier : NULL));
    if (!slot->path)
        return;
    slot->in_pack = kit->recipe.origins[index].kind != STUDIO_ORIGIN_FILE;
    const StudioKitSlot *old = earlier ? &earlier->slots[index] : NULL;
    if (old && old->in_pack == slot->in_pack && g_strcmp0(old->path, slot->path) == 0 &&
        (same_pack || !slot->in_pack))
        reading->earlier = old;
    const StudioPack *pack = reading->pack = slot->in_pack ? kit->pack : NULL;
    reading->name = g_strconcat(pack ? pack->root : "", slot->path, NULL);
    if (!pack) {
        reading->sidecar_name = g_strconcat(reading->name, STUDIO_SIDECAR_SUFFIX, NULL);
        return;
    }
    const char *sidecar = studio_pack_find_sidecar(pack, slot->path);
    GBytes *flipbook = studio_pack_get_flipbook(pack, slot->path);
    reading->sidecar_name = sidecar ? g_strconcat(pack->root, sidecar, NULL) : NULL;
    reading->sidecar = flipbook ? g_bytes_ref(flipbook) : NULL;
}

static bool take_file(const char *file, GBytes *contents, const GError *problem, gpointer data)
{
    for (Reading *reading = data; reading < (Reading *)data + STUDIO_SLOT_COUNT; reading++) {
        if (!reading->slot->in_pack)
            continue;
        if (g_str_equal(file, reading->name) && problem)
            reading->error = g_error_copy(problem);
        else if (g_str_equal(file, reading->name))
            reading->file = g_bytes_ref(contents);
        else if (g_strcmp0(file, reading->sidecar_name) == 0 && contents)
            reading->sidecar = g_bytes_ref(contents);
    }
    return true;
}

static void read_files(const StudioKit *kit, Reading readings[STUDIO_SLOT_COUNT])
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (Reading *reading = readings; reading < readings + STUDIO_SLOT_COUNT; reading++) {
        if (reading->slot->in_pack) {
            g_hash_table_add(wanted, reading->name);
            if (reading->sidecar_name)
                g_hash_table_add(wanted, reading->sidecar_name);
        } else if (reading->name) {
            studio_watch_add(kit->watch, reading->name);
            studio_watch_add(kit->watch, reading->sidecar_name);
            reading->file = studio_file_read_unnamed(reading->name, &reading->error);
            reading->sidecar = studio_file_read_unnamed(reading->sidecar_name, NULL);
        }
    }
    if (kit->pack)
        studio_tree_read(kit->pack->tree, wanted, kit->watch, take_file, readings);
}

static bool same_bytes(GBytes *a, GBytes *b)
{
    return a == b || (a && b && g_bytes_equal(a, b));
}

/* Goes by the files' headers, so that the images decoded side by side cannot overrun it together.
 * The roles come first. An image that is too large alone is left for its decoder to refuse. */
static void keep_to_budget(Reading readings[STUDIO_SLOT_COUNT])
{
    uint64_t left = (uint64_t)STUDIO_KIT_MAX_MEGAPIXELS << 20;
    for (Reading *reading = readings; reading < readings + STUDIO_SLOT_COUNT; reading++) {
        const uint64_t pixels =
            reading->file ? studio_image_measure(reading->name, reading->file) : 0;
        if (pixels > (uint64_t)STUDIO_IMAGE_MAX_MEGAPIXELS << 20)
            continue;
        if (pixels <= left)
            left -= pixels;
        else if (!reading->error)
            studio_error_set(
                &reading->error, STUDIO_ERROR_TOO_LARGE,
                _("With this image, those in use would be past the limit of %d megapixels"),
                STUDIO_KIT_MAX_MEGAPIXELS);
    }
}

static void decode(size_t index, void *readings)
{
    Reading *reading = (Reading *)readings + index;
    StudioKitSlot *slot = reading->slot;
    if (!slot->path)
        return;
    const StudioKitSlot *earlier = reading->earlier;
    const bool unchanged = earlier && same_bytes(earlier->file, reading->file) &&
                           same_bytes(earlier->sidecar, reading->sidecar);
    if (reading->file && !unchanged && !reading->error)
        slot->artwork = studio_pack_decode(reading->pack, slot->path, reading->file,
                                           reading->sidecar, &reading->error);
    else if (!reading->file && !reading->error)
        g_set_error_literal(&reading->error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                            _("The pack has no such file now"));

    if (slot->artwork) {
        slot->file = g_steal_pointer(&reading->file);
        slot->sidecar = g_steal_pointer(&reading->sidecar);
    } else if (earlier && earlier->artwork) {
        slot->artwork = studio_artwork_ref(earlier->artwork);
        slot->file = g_bytes_ref(earlier->file);
        slot->sidecar = earlier->sidecar ? g_bytes_ref(earlier->sidecar) : NULL;
    }
    if (slot->artwork)
        slot->note = studio_pack_note_on_image(reading->pack, slot->path, slot->file, slot->artwork,
                                               &slot->note_is_fault);
    slot->first = studio_artwork_ref(earlier && earlier->first ? earlier->first : slot->artwork);
    if (reading->error) {
        studio_file_blame(slot->path, &reading->error);
        slot->problem = g_strdup(reading->error->message);
    }
}

static void clear_reading(Reading *reading)
{
    g_free(reading->name);
    g_free(reading->sidecar_name);
    g_bytes_unref(reading->file);
    g_bytes_unref(reading->sidecar);
    g_clear_error(&reading->error);
}

StudioKit *studio_kit_load(const StudioRecipe *recipe, const StudioKit *earlier)
{
    StudioKit *kit = g_atomic_rc_box_new0(StudioKit);
    kit->strings = g_string_chunk_new(PATH_MAX);
    kit->recipe = studio_recipe_copy(recipe, kit->strings);
    kit->watch = studio_watch_new();
    g_autoptr(GError) error = NULL;
    if (recipe->pack)
        kit->pack = studio_pack_open(recipe->pack, recipe->game, kit->watch, &error);
    kit->problem = error ? g_strdup(error->message) : NULL;

    Reading readings[STUDIO_SLOT_COUNT] = {0};
    for (int slot = 0; slot < STUDIO_SLOT_COUNT; slot++)
        plan(kit, slot, earlier, &readings[slot]);
    read_files(kit, readings);
    keep_to_budget(readings);
    studio_parallel_for(STUDIO_SLOT_COUNT, 0, decode, readings, NULL, NULL);
    for (int slot = 0; slot < STUDIO_SLOT_COUNT; slot++)
        clear_reading(&readings[slot]);
    return kit;
}

StudioKit *studio_kit_ref(StudioKit *kit)
{
    return kit ? g_atomic_rc_box_acquire(kit) : NULL;
}

static void clear_kit(gpointer data)
{
    StudioKit *kit = data;
    for (StudioKitSlot *slot = kit->slots; slot < kit->slots + STUDIO_SLOT_COUNT; slot++) {
        g_free(slot->path);
        studio_artwork_unref(slot->artwork);
        studio_artwork_unref(slot->first);
        g_free(slot->problem);
        g_free(slot->note);
        g_bytes_unref(slot->file);
        g_bytes_unref(slot->sidecar);
    }
    g_clear_pointer(&kit->pack, studio_pack_free);
    g_free(kit->problem);
    studio_watch_free(kit->watch);
    g_string_chunk_free(kit->strings);
}

void studio_kit_unref(StudioKit *kit)
{
    if (kit)
        g_atomic_rc_box_release_full(kit, clear_kit);
}

bool studio_kit_check(const StudioKit *kit, GError **error)
{
    const char *problem = kit->problem;
    for (int slot = 0; !problem && slot < STUDIO_SLOT_COUNT; slot++)
        if (slot < STUDIO_ROLE_COUNT || kit->recipe.origins[slot].kind != STUDIO_ORIGIN_FOUND)
            problem = kit->slots[slot].problem;
    return !problem || studio_fail(error, STUDIO_ERROR_INVALID, "%s", problem);
}

bool studio_kit_holds(const StudioKit *kit, const char *path)
{
    return studio_watch_has(kit->watch, path);
}

static const char builtin_title[] = N_("Built-in art");

static char *find_title(const StudioKit *kit, const StudioMaterial *material, const char *builtin)
{
    const StudioOriginKind lava = kit->recipe.origins[STUDIO_ROLE_LAVA].kind;
    if (kit->recipe.pack && (lava == STUDIO_ORIGIN_FOUND || lava == STUDIO_ORIGIN_IN_PACK))
        return kit->pack ? g_strdup(kit->pack->title)
                         : g_filename_display_basename(kit->recipe.pack);
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        if (kit->slots[role].problem)
            return g_filename_display_basename(kit->slots[role].path);
        if (studio_role(role)->builtin && !studio_material_is_builtin(material, role))
            return g_strdup(studio_material_get_artwork(material, role)->name);
    }
    return g_strdup(builtin);
}

char *studio_kit_title(const StudioKit *kit, const StudioMaterial *material)
{
    return find_title(kit, material, _(builtin_title));
}

char *studio_kit_fixed_title(const StudioKit *kit, const StudioMaterial *material)
{
    g_autofree char *title = find_title(kit, material, builtin_title);
    g_autoptr(GRegex) suffix =
        g_regex_new("(\\.(png|jpe?g|tga|gif|zip|mcpack))+$", G_REGEX_CASELESS, 0, NULL);
    g_autofree char *bare = g_regex_replace_literal(suffix, title, -1, 0, "", 0, NULL);
    return g_strdup(bare[0] ? bare : "Untitled");
}

void studio_kit_apply(const StudioKit *kit, const StudioKit *earlier, StudioMaterial *material)
{
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++) {
        const StudioArtwork *current = studio_material_get_artwork(material, role);
        if (kit->slots[role].artwork)
            studio_material_set_artwork(material, role, kit->slots[role].artwork);
        else if (earlier && current && current == earlier->slots[role].artwork)
            studio_material_set_artwork(material, role, NULL);
    }
    double profile;
    const bool has_say = kit->recipe.origins[STUDIO_ROLE_LAVA].kind != STUDIO_ORIGIN_NONE;
    if (has_say && kit->pack &&
        studio_setting_parse(STUDIO_GAME_PROFILE, kit->pack->game, &profile, NULL))
        studio_material_suggest_profile(material, (StudioProfileId)profile);
    else if (has_say && !kit->recipe.pack && earlier && earlier->recipe.pack)
        studio_material_suggest_profile(material, STUDIO_PROFILE_MINETEST_GAME);
}

void studio_kit_apply_afresh(const StudioKit *kit, StudioMaterial *material)
{
    if (kit->slots[STUDIO_ROLE_LAVA].artwork) {
        studio_material_set_artwork(material, STUDIO_ROLE_LAVA_FLOWING, NULL);
        studio_material_set_artwork(material, STUDIO_ROLE_LAVA_MASK, NULL);
    }
    studio_kit_apply(kit, NULL, material);
}

char *studio_kit_explain_absence(const StudioKit *kit, int slot)
{
    if (!kit->pack || kit->slots[slot].path || kit->recipe.origins[slot].kind == STUDIO_ORIGIN_NONE)
        return NULL;
    g_autofree char *search = studio_pack_describe_search(kit->pack, slot);
    /* Translators: a slot such as "Lava", a pack's title, and the names that were looked for. */
    return g_strdup_printf(_("%s stays built-in, as %s has none. %s"), _(studio_slot(slot)->label),
                           kit->pack->title, search);
}
