#include "export/fitted-art-private.h"

#include "materials/lava/settings.h"

/* Minecraft stretches its flowing art over two blocks each way, and Luanti puts a frame on one. */
StudioStripLayout studio_fitted_layout(const StudioMaterial *material, const StudioRole *role,
                                       int tiles)
{
    const StudioArtwork *artwork = studio_material_get_artwork(material, role);
    const int source = studio_material_get_artwork(material, &studio_lava_role)->first_frame->width;
    const bool doubled = role == &studio_lava_flowing_role &&
                         g_str_has_prefix(artwork->name, "lava_flow.") &&
                         artwork->first_frame->width >= 2 * source;
    return (StudioStripLayout){.tiles = tiles, .halved_side = doubled ? source : 0};
}

StudioImage *studio_fitted_strip(const StudioCurve *curve, const StudioArtwork *artwork,
                                 StudioStripLayout layout)
{
    g_autoptr(StudioImage) strip = studio_strip_lay_out(artwork, layout);
    if (curve->knot_count == 0)
        return g_steal_pointer(&strip);
    return studio_curve_apply(curve, strip ? strip : artwork->strip);
}
