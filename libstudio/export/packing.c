#include "export/packing-private.h"

#include "config.h"
#include "image/png-codec.h"

#include <glib/gi18n-lib.h>

const char *studio_packing_find_origin(const StudioPacking *packing, StudioLibrary *library,
                                       const StudioRole *role)
{
    const bool found = studio_sources_get(library->sources, role->key).kind == STUDIO_ORIGIN_FOUND;
    const StudioTexture *texture = studio_library_get(library, role->key);
    return packing->copied && found && texture->in_pack ? texture->path : NULL;
}

void studio_packing_replace(const StudioPacking *packing, const char *path, GBytes *png)
{
    if (path && g_str_has_suffix(path, ".png"))
        studio_bundle_add(packing->bundle, path, g_bytes_ref(png));
}

void studio_packing_put(const StudioPacking *packing, const char *name, const char *beside,
                        GBytes *png)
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

bool studio_packing_check_strip(const StudioPacking *packing, const StudioArtwork *artwork,
                                StudioStripLayout layout, GError **error)
{
    bool exact;
    if (!studio_strip_check(artwork, layout, &exact, error)) {
        g_prefix_error(error, _("%s, with its frames stacked: "), artwork->name);
        return false;
    }
    if (!exact)
        g_ptr_array_add(packing->bundle->notes,
                        g_strdup_printf(_("The timing of %s would take too many frames, so its "
                                          "loop was sampled evenly."),
                                        artwork->name));
    return true;
}

bool studio_packing_put_role(StudioPacking *packing, const StudioRole *role, GError **error)
{
    const StudioMaterial *material = packing->export->frame.material;
    const StudioArtwork *artwork = studio_material_get_artwork(material, role);
    if (!studio_packing_check_strip(packing, artwork, (StudioStripLayout){0}, error))
        return false;
    g_autoptr(StudioImage) strip = studio_strip_lay_out(artwork, (StudioStripLayout){0});
    g_autoptr(GBytes) png =
        strip ? studio_png_encode_marked(strip, artwork->baked) : g_bytes_ref(artwork->png);

    StudioLibrary *library = studio_material_get_library(material);
    const char *old = studio_packing_find_origin(packing, library, role);
    studio_packing_replace(packing, old, png);
    g_auto(GStrv) stems = studio_texture_luanti_names(
        role->key, studio_game_profile.choices[studio_tuning_get_game(&material->tuning)].name);
    g_autofree char *name = stems[0] ? g_strconcat(stems[0], ".png", NULL) : NULL;
    if (name)
        studio_packing_put(
            packing, name,
            old ? old : studio_packing_find_origin(packing, library, studio_main_role()), png);
    packing->has_art = true;
    return true;
}
