#include "export/pack-art-private.h"

#include "config.h"
#include "export/baking-private.h"
#include "export/fitted-art-private.h"
#include "export/pack-names-private.h"
#include "image/png-codec.h"
#include "materials/end/settings.h"
#include "materials/lava/export/baked.h"
#include "materials/lava/settings.h"
#include "materials/nether/settings.h"

#include <glib/gi18n-lib.h>

#define INVENTORY_TILE "default_lava.png"

enum {
    MOST_OTHER_LAVAS = 16 /* Each takes a search of its own. */
};

typedef struct {
    const StudioExport *export;
    const StudioPack *copied; /* The Luanti texture pack of which the export is a copy, or NULL. */
    StudioBundle *bundle;
    bool fitted; /* Whether any lava has been. */
} Packing;

/* A material's art on its way into the pack. */
typedef struct {
    StudioLibrary *library;
    const StudioMaterial *material;
    StudioFit fit;
    StudioBaked baking;
    bool in_place; /* Whether art that was chosen from the pack goes back to its file too. */
} Source;

static Source source_of(StudioLibrary *library, const StudioMaterial *material,
                        const StudioFit *fit)
{
    g_auto(StudioReceipt) receipt = studio_receipt_start(material);
    return (Source){.library = library,
                    .material = material,
                    .fit = *fit,
                    .baking = studio_baking_of(fit, &receipt)};
}

static bool changes_pixels(const StudioFit *fit)
{
    return fit->curve.knot_count > 0 || fit->tiles > 1;
}

/* The copied pack's own file for a role, if that is where the artwork came from. */
static const char *old_path(const Packing *packing, const Source *source, const StudioRole *role)
{
    const bool found =
        studio_sources_get(source->library->sources, role->key).kind == STUDIO_ORIGIN_FOUND;
    return packing->copied && (found || source->in_place)
               ? studio_library_get(source->library, role->key)->path
               : NULL;
}

/* Writes wherever Goanna and stock Luanti will look for this name. */
static void put_as(const Packing *packing, const char *name, const char *beside, GBytes *png)
{
    const StudioPack *pack = packing->copied;
    const char *goannas = pack ? studio_pack_find_as_goanna(pack, name) : NULL;
    const char *luantis = pack ? studio_pack_find_as_luanti(pack, name) : NULL;
    if (goannas)
        studio_bundle_add(packing->bundle, goannas, g_bytes_ref(png));
    const char *neighbour = luantis ? luantis : beside;
    const char *slash = neighbour ? strrchr(neighbour, '/') : NULL;
    g_autofree char *path = g_strdup_printf("%.*s%s", slash ? (int)(slash + 1 - neighbour) : 0,
                                            slash ? neighbour : "", name);
    studio_bundle_add(packing->bundle, path, g_bytes_ref(png));
}

static void put_png(const Packing *packing, const Source *source, const StudioRole *role,
                    const StudioPackNames *names, GBytes *png)
{
    const char *old = old_path(packing, source, role);
    if (old && g_str_has_suffix(old, ".png"))
        studio_bundle_add(packing->bundle, old, g_bytes_ref(png));
    for (guint i = 0; i < names->of[studio_role_index(role)]->len; i++)
        put_as(packing, names->of[studio_role_index(role)]->pdata[i],
               old ? old : old_path(packing, source, &studio_lava_role), png);
}

/* The mark keeps what earlier fits have put into the artwork. */
static GBytes *encode(const StudioImage *strip, const StudioArtwork *artwork,
                      const StudioBaked *baking)
{
    StudioBaked baked = studio_baked_parse(artwork->baked);
    for (int i = 0; i < baking->count; i++)
        studio_values_put(&baked, baking->chosen[i].setting, baking->chosen[i].value);
    g_autofree char *mark = studio_baked_format(&baked);
    return studio_png_encode_marked(strip, mark);
}

/* Returns the strip that was written. */
static StudioImage *put_role(const Packing *packing, const Source *source, const StudioRole *role,
                             const StudioPackNames *names, GError **error)
{
    const StudioArtwork *artwork = studio_material_get_artwork(source->material, role);
    const StudioStripLayout layout =
        studio_fitted_layout(source->material, role, source->fit.tiles);
    bool exact;
    if (!studio_strip_check(artwork, layout, &exact, error)) {
        g_prefix_error(error, _("%s, with its frames stacked: "), artwork->name);
        return NULL;
    }
    if (!exact)
        g_ptr_array_add(packing->bundle->notes,
                        g_strdup_printf(_("The timing of %s would take too many frames, so its "
                                          "loop was sampled evenly."),
                                        artwork->name));
    StudioImage *strip = studio_fitted_strip(&source->fit.curve, artwork, layout);
    g_autoptr(GBytes) png =
        strip ? encode(strip, artwork, &source->baking) : g_bytes_ref(artwork->png);
    put_png(packing, source, role, names, png);
    return strip ? strip : studio_image_ref(artwork->strip);
}

static bool put_lava(Packing *packing, const Source *source, const StudioPackNames *names,
                     GError **error)
{
    const StudioRole *role = &studio_lava_flowing_role;
    const StudioArtwork *flowing = studio_material_get_artwork(source->material, role);
    g_autoptr(StudioImage) strip = put_role(packing, source, &studio_lava_role, names, error);
    if (!strip)
        return false;
    packing->fitted |= changes_pixels(&source->fit);
    if (flowing && names->of[studio_role_index(role)]->len == 0)
        g_ptr_array_add(packing->bundle->notes,
                        g_strdup_printf(_("%s was left out: nothing tells what this game calls its "
                                          "flowing lava."),
                                        flowing->name));
    if (flowing) {
        g_autoptr(StudioImage) written = put_role(packing, source, role, names, error);
        return written != NULL;
    }
    g_autoptr(StudioImage) scroll =
        studio_strip_scroll(strip, studio_material_get_loop(source->material, role));
    g_autoptr(GBytes) png = encode(
        scroll, studio_material_get_artwork(source->material, &studio_lava_role), &source->baking);
    put_png(packing, source, role, names, png);
    return true;
}

/* Both clients show it as it is, so no fit touches it. Lava from elsewhere brings its first frame
 * as the tile. */
static void put_inventory_tile(const Packing *packing, const Source *source,
                               const StudioPackNames *names)
{
    const StudioPack *pack = source->library->pack;
    const bool has_own = pack && studio_pack_find_as_luanti(pack, INVENTORY_TILE);
    const bool same_lava =
        studio_library_get(source->library, studio_lava_role.key)->in_pack &&
        studio_sources_get(source->library->sources, studio_lava_role.key).kind ==
            STUDIO_ORIGIN_FOUND;
    const bool wanted =
        g_strcmp0(names->game, "minetest_game") == 0 || (has_own && packing->copied);
    if (!wanted || (same_lava && (has_own || packing->copied)))
        return;
    const StudioArtwork *lava = studio_material_get_artwork(source->material, &studio_lava_role);
    g_autoptr(GBytes) png = encode(lava->first_frame, lava, &(StudioBaked){0});
    put_as(packing, INVENTORY_TILE, NULL, png);
}

static StudioLibrary *load_lava(StudioLibrary *library, const StudioLava *lava)
{
    g_autoptr(StudioSources) sources =
        studio_sources_new(library->sources->pack, library->sources->game);
    STUDIO_EACH (char, name, studio_role_keys())
        studio_sources_set(sources, name, STUDIO_ORIGIN_NONE, NULL);
    studio_sources_set(sources, studio_lava_role.key, STUDIO_ORIGIN_IN_PACK, lava->source);
    if (lava->flowing)
        studio_sources_set(sources, studio_lava_flowing_role.key, STUDIO_ORIGIN_IN_PACK,
                           lava->flowing);
    return studio_library_open(sources, NULL);
}

/* The same tuning on other art, whose pixels may hold more of it or less. */
static StudioMaterial *tune_alike(const StudioMaterial *tuned, StudioLibrary *library)
{
    StudioMaterial *material = studio_material_new();
    material->tuning = studio_tuning_for_game_of(NULL, &tuned->tuning);
    material->view = studio_view_for_player_of(NULL, &tuned->view);
    studio_textures_set_library(&material->textures, library);
    STUDIO_EACH (StudioSetting, setting, studio_settings())
        if (studio_fit_imitates(tuned, setting) || studio_material_repeats_baked(tuned, setting) ||
            (setting == &studio_lava_texture_scale && studio_material_is_tuned(tuned, setting)))
            studio_material_ask(material, setting, studio_material_get_total(tuned, setting));
    return material;
}

static bool put_other_lava(Packing *packing, const StudioLava *lava, GError **error)
{
    const StudioExport *export = packing->export;
    g_autoptr(StudioLibrary) library =
        load_lava(studio_material_get_library(export->frame.material), lava);
    g_autoptr(GError) problem = NULL;
    if (!studio_textures_check(&(StudioTextures){.library = library}, &problem)) {
        g_ptr_array_add(packing->bundle->notes,
                        g_strdup_printf(_("This lava was not fitted. %s"), problem->message));
        return true;
    }
    g_autoptr(StudioMaterial) material = tune_alike(export->frame.material, library);
    StudioFit fit;
    if (!studio_fit_search_headless(material, export->fit.tiles > 1, &fit, export->progress, error))
        return false;
    if (!changes_pixels(&fit))
        return true;
    Source source = source_of(library, material, &fit);
    source.in_place = true;
    g_auto(StudioPackNames) names = studio_pack_names_of_lava(lava);
    g_ptr_array_add(packing->bundle->notes,
                    g_strdup_printf(_("%s was fitted too."), lava->source_name));
    return put_lava(packing, &source, &names, error);
}

static bool asks_for_a_fit(const StudioExport *export)
{
    bool asks = studio_fit_is_needed(export->frame.material, export->fit.tiles > 1);
    STUDIO_EACH (StudioSetting, setting, studio_settings())
        asks |= studio_material_repeats_baked(export->frame.material, setting);
    return asks;
}

/* A pack may serve several games, each of which loads lava of its own. */
static bool put_other_lavas(Packing *packing, const Source *first, const StudioPackNames *names,
                            GError **error)
{
    const StudioPack *pack = first->library->pack;
    int count = 0;
    for (guint i = 0; pack && i < pack->lavas->len; i++) {
        const StudioLava *lava = &g_array_index(pack->lavas, StudioLava, i);
        const bool written =
            g_strcmp0(lava->source, old_path(packing, first, &studio_lava_role)) == 0 ||
            g_ptr_array_find_with_equal_func(names->of[studio_role_index(&studio_lava_role)],
                                             lava->source_name, g_str_equal, NULL);
        if (lava->source && !written && ++count <= MOST_OTHER_LAVAS &&
            !put_other_lava(packing, lava, error))
            return false;
    }
    if (count > MOST_OTHER_LAVAS)
        g_ptr_array_add(packing->bundle->notes,
                        g_strdup_printf(_("Only the first %d of the pack’s %d other lavas were "
                                          "fitted."),
                                        MOST_OTHER_LAVAS, count));
    return true;
}

bool studio_pack_put_art(const StudioExport *export, StudioBundle *bundle, StudioPackTraits *traits,
                         GError **error)
{
    const StudioMaterial *material = export->frame.material;
    const StudioPack *pack = studio_material_get_library(export->frame.material)->pack;
    Packing packing = {.export = export,
                       .copied = pack && pack->kind == STUDIO_PACK_TEXTURES ? pack : NULL,
                       .bundle = bundle};
    g_auto(StudioPackNames) names =
        studio_pack_names_choose(studio_material_get_library(export->frame.material), material);
    *traits = (StudioPackTraits){.game = pack && pack->lavas->len > 1 ? NULL : names.game};

    const Source portals = {.library = studio_material_get_library(export->frame.material),
                            .material = material};
    bool has_portal = false;
    STUDIO_EACH (StudioRole, role, studio_roles()) {
        if (studio_role_kind(role) == studio_role_kind(&studio_lava_role) ||
            studio_textures_is_builtin(&material->textures, role))
            continue;
        g_autoptr(StudioImage) written = put_role(&packing, &portals, role, &names, error);
        if (!written)
            return false;
        has_portal = true;
    }
    /* Nobody who brings a portal or a pack with no lava means to give players Scoria's. */
    if (studio_textures_is_builtin(&material->textures, &studio_lava_role) &&
        !changes_pixels(&export->fit) && (has_portal || pack))
        return true;

    const Source lava =
        source_of(studio_material_get_library(export->frame.material), material, &export->fit);
    if (!put_lava(&packing, &lava, &names, error) ||
        (asks_for_a_fit(export) && !put_other_lavas(&packing, &lava, &names, error)))
        return false;
    put_inventory_tile(&packing, &lava, &names);
    traits->fitted =
        packing.fitted ||
        (!packing.copied && studio_material_get_artwork(material, &studio_lava_role)->baked);
    return true;
}
