#include "export/formats-private.h"

#include "art/image-file.h"
#include "art/png-codec.h"
#include "base/error.h"
#include "base/file.h"
#include "config.h"
#include "material/setting-value.h"

#include <glib/gi18n-lib.h>

#define INVENTORY_TILE "default_lava.png"

typedef struct {
    const StudioExport *export;
    const StudioMaterial *material;
    const StudioPack *pack; /* The open one, or NULL. */
    bool copies;            /* Whether that is a Luanti texture pack, of which this is a copy. */
    char *game, *mark;
    StudioBundle *bundle;
    gsize size;
    GError *error;
} Packing;

static bool take_file(const char *file, GBytes *contents, const GError *problem, gpointer data)
{
    Packing *packing = data;
    packing->size += contents ? g_bytes_get_size(contents) : 0;
    if (problem) {
        packing->error = g_error_copy(problem);
        studio_file_blame(file, &packing->error);
    } else if (packing->size >> 20 > STUDIO_BUNDLE_MAX_MEGABYTES) {
        studio_error_set(&packing->error, STUDIO_ERROR_TOO_LARGE,
                         _("The pack holds more than %d MB"), STUDIO_BUNDLE_MAX_MEGABYTES);
    } else {
        studio_bundle_add(packing->bundle, file + strlen(packing->pack->root),
                          g_bytes_ref(contents));
    }
    return !packing->error;
}

/* Either would make the game read the export as a Minecraft pack. */
static bool smells_of_minecraft(const char *file)
{
    return g_str_equal(file, "pack.mcmeta") ||
           g_regex_match_simple("^assets/[^/]+/textures/", file, G_REGEX_RAW, 0);
}

static bool is_licence(const char *file)
{
    return g_regex_match_simple("^(licen[cs]e|copying|legal|credits|readme)[^/]*$", file,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool copy_files(Packing *packing)
{
    const StudioPack *pack = packing->pack;
    g_autoptr(GHashTable) wanted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool minecraft = false;
    int foreign = 0;
    g_autofree char *first_foreign = NULL;
    for (guint i = 0; i < pack->files->len; i++) {
        const char *file = pack->files->pdata[i];
        const bool barred = (file[0] == 'a' || file[0] == 'p') && smells_of_minecraft(file);
        minecraft |= barred && packing->copies;
        g_autofree char *name = g_strconcat(pack->root, file, NULL);
        if (packing->copies ? barred : !is_licence(file))
            continue;
        if (!g_hash_table_contains(pack->tree->foreign, name))
            g_hash_table_add(wanted, g_steal_pointer(&name));
        else if (foreign++ == 0)
            first_foreign = g_filename_display_name(file);
    }
    if (foreign > 0)
        g_ptr_array_add(packing->bundle->notes,
                        g_strdup_printf(_("Files that links lead to outside the pack were not "
                                          "copied: %d, starting with %s."),
                                        foreign, first_foreign));
    if (minecraft)
        g_ptr_array_add(
            packing->bundle->notes,
            g_strdup(
                _("The Minecraft files were left out: with them the game would ignore the rest.")));
    if (!packing->copies)
        g_ptr_array_add(packing->bundle->notes,
                        g_strdup_printf(_("%s is no Luanti texture pack, so only its lava, portals "
                                          "and licences were written."),
                                        pack->title));
    studio_tree_read(pack->tree, wanted, NULL, take_file, packing);
    return !packing->error;
}

/* Writes wherever the game and ordinary Luanti will look for this name. */
static void put_as(const Packing *packing, const char *name, const char *beside, GBytes *png)
{
    const char *games = packing->copies ? studio_pack_find_as_the_game(packing->pack, name) : NULL;
    const char *luantis = packing->copies ? studio_pack_find_as_luanti(packing->pack, name) : NULL;
    if (games)
        studio_bundle_add(packing->bundle, games, g_bytes_ref(png));
    const char *neighbour = luantis ? luantis : beside;
    const char *slash = neighbour ? strrchr(neighbour, '/') : NULL;
    g_autofree char *path = g_strdup_printf("%.*s%s", slash ? (int)(slash + 1 - neighbour) : 0,
                                            slash ? neighbour : "", name);
    studio_bundle_add(packing->bundle, path, g_bytes_ref(png));
}

static bool encode(Packing *packing, const StudioArtwork *artwork, const StudioFit *fit,
                   GBytes **png)
{
    g_autoptr(StudioImage) strip = studio_fit_apply(fit, artwork);
    if (strip &&
        !studio_image_check_size((guint)strip->width, (guint)strip->height, &packing->error)) {
        g_prefix_error(&packing->error, _("%s, with its frames stacked: "), artwork->name);
        return false;
    }
    *png = strip ? studio_png_encode_marked(strip, fit ? packing->mark : NULL)
                 : g_bytes_ref(artwork->png);
    return true;
}

/* The pack's own file for a role, if that is where the artwork came from. */
static const char *old_path(const Packing *packing, StudioRole role)
{
    const StudioKit *kit = packing->export->kit;
    return packing->copies && kit->recipe.origins[role].kind == STUDIO_ORIGIN_FOUND
               ? kit->slots[role].path
               : NULL;
}

static bool put_role(Packing *packing, StudioRole role, const StudioFit *fit)
{
    const StudioArtwork *own = studio_material_get_artwork(packing->material, role);
    const StudioArtwork *artwork =
        own ? own : studio_material_get_artwork(packing->material, STUDIO_ROLE_LAVA);
    g_autoptr(GBytes) png = NULL;
    if (!encode(packing, artwork, fit, &png))
        return false;
    const char *old = old_path(packing, role);
    if (old && g_str_has_suffix(old, ".png") && png != artwork->png)
        studio_bundle_add(packing->bundle, old, g_bytes_ref(png));

    g_autoptr(GKeyFile) table = studio_slot_table_new();
    g_auto(GStrv) stems = studio_slot_names(table, (int)role, packing->game);
    g_autofree char *name = g_strconcat(stems[0], ".png", NULL);
    put_as(packing, name, old ? old : old_path(packing, STUDIO_ROLE_LAVA), png);
    return true;
}

/* The pack's own tile goes through the curve. Without one, or with other lava, frame 1 serves. */
static void put_inventory_tile(Packing *packing)
{
    const StudioFit recoloured = {packing->export->fit.curve};
    const char *own =
        packing->copies ? studio_pack_find_as_luanti(packing->pack, INVENTORY_TILE) : NULL;
    const bool same_lava = old_path(packing, STUDIO_ROLE_LAVA) != NULL;
    if ((same_lava && recoloured.curve.knot_count == 0) ||
        (!own && !g_str_equal(packing->game, "minetest_game")))
        return;
    GBytes *file = own && same_lava ? g_tree_lookup(packing->bundle->files, own) : NULL;
    g_autoptr(StudioImage) tile = file ? studio_image_decode(own, file, NULL) : NULL;
    const StudioArtwork *lava = studio_material_get_artwork(packing->material, STUDIO_ROLE_LAVA);
    g_autoptr(StudioImage) fitted =
        studio_curve_apply(&recoloured.curve, tile ? tile : lava->first_frame);
    g_autoptr(GBytes) png = studio_png_encode_marked(fitted, packing->mark);
    put_as(packing, INVENTORY_TILE, old_path(packing, STUDIO_ROLE_LAVA), png);
}

static void put_conf(const Packing *packing)
{
    if (g_tree_lookup(packing->bundle->files, "texture_pack.conf"))
        return;
    /* A line break would start another setting, and three quotes a text of many lines. */
    g_autofree char *title = studio_kit_fixed_title(packing->export->kit, packing->material);
    g_autofree char *name = studio_file_make_stem(title);
    g_strcanon(name, G_CSET_a_2_z G_CSET_DIGITS, '_');
    g_strdelimit(g_strdelimit(title, "\r\n\x1b", ' '), "\"", '\'');
    GString *conf = g_string_new(NULL);
    g_string_printf(conf,
                    "name = %s\ntitle = %s\ndescription = Lava and portals, exported from "
                    "Scoria\nsupported_games = %s\n",
                    name, title,
                    g_str_equal(packing->game, "voxelibre") ? "mineclone2" : packing->game);
    studio_bundle_add_text(packing->bundle, "texture_pack.conf", conf);
}

/* The settings that the pixels now stand for, or NULL. */
static char *describe_baking(const StudioExport *export)
{
    g_autoptr(GString) mark = g_string_new(NULL);
    for (StudioSettingId id = 0; id < STUDIO_SETTING_COUNT; id++) {
        const bool baked = id == STUDIO_LAVA_TEXTURE_SCALE
                               ? export->fit.tiles > 1
                               : export->fit.curve.knot_count > 0 &&
                                     studio_fit_imitates(export->frame.material, id);
        g_autofree char *value =
            studio_setting_format(id, studio_material_get(export->frame.material, id));
        if (baked)
            g_string_append_printf(mark, "%s%s=%s", mark->len > 0 ? " " : "",
                                   studio_setting(id)->key, value);
    }
    return mark->len > 0 ? g_strdup(mark->str) : NULL;
}

static bool put_art(Packing *packing)
{
    const StudioMaterial *material = packing->material;
    bool has_portal = false;
    for (StudioRole role = STUDIO_ROLE_NETHER; role <= STUDIO_ROLE_END; role++) {
        const bool loaded = !studio_material_is_builtin(material, role);
        has_portal |= loaded;
        if (loaded && !put_role(packing, role, NULL))
            return false;
    }
    /* Nobody who brings a portal or a pack with no lava means to give players Scoria's. */
    if (studio_material_is_builtin(material, STUDIO_ROLE_LAVA) && !packing->mark &&
        (has_portal || packing->pack))
        return true;
    if (!put_role(packing, STUDIO_ROLE_LAVA, &packing->export->fit) ||
        !put_role(packing, STUDIO_ROLE_LAVA_FLOWING, &packing->export->fit))
        return false;
    put_inventory_tile(packing);
    return true;
}

bool studio_export_pack(const StudioExport *export, StudioBundle *bundle, GError **error)
{
    const StudioMaterial *material = export->frame.material;
    const StudioPack *pack = export->kit->pack;
    if (!studio_kit_check(export->kit, error))
        return false;
    g_autofree char *game = studio_setting_format(
        STUDIO_GAME_PROFILE, studio_material_get(material, STUDIO_GAME_PROFILE));
    g_autofree char *mark = describe_baking(export);
    Packing packing = {export, material, pack,  pack && pack->kind == STUDIO_PACK_TEXTURES,
                       game,   mark,     bundle};
    if ((!pack || copy_files(&packing)) && put_art(&packing)) {
        put_conf(&packing);
        return true;
    }
    g_propagate_error(error, packing.error);
    return false;
}
