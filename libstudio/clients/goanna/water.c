#include "clients/goanna/water.h"

#include "mesh/nodes/flowing.h"

/* Goanna's figures. Fog here is its depth fog and its volumetric fog together. */
static const struct {
    vec3s absorption;
    float shallow_fog, deep_fog;
    float depth_scale;
    vec3s noon_color;
} kinds[] = {
    [STUDIO_WATER_CLEAR] = {.absorption = {{0.45f, 0.11f, 0.05f}},
                            .shallow_fog = 0.018f,
                            .deep_fog = 0.08f,
                            .depth_scale = 16,
                            .noon_color = {{0.22f, 0.62f, 0.74f}}},
    [STUDIO_WATER_LAKE] = {.absorption = {{0.55f, 0.17f, 0.12f}},
                           .shallow_fog = 0.037f,
                           .deep_fog = 0.105f,
                           .depth_scale = 8,
                           .noon_color = {{0.18f, 0.50f, 0.54f}}},
    [STUDIO_WATER_RIVER] = {.absorption = {{0.60f, 0.24f, 0.20f}},
                            .shallow_fog = 0.053f,
                            .deep_fog = 0.12f,
                            .depth_scale = 5,
                            .noon_color = {{0.20f, 0.44f, 0.40f}}},
    [STUDIO_WATER_SWAMP] = {.absorption = {{1.00f, 0.55f, 0.70f}},
                            .shallow_fog = 0.14f,
                            .deep_fog = 0.27f,
                            .depth_scale = 2.5f,
                            .noon_color = {{0.18f, 0.28f, 0.14f}}},
};

static float surface_above(const StudioScene *scene, StudioPos pos)
{
    const uint8_t liquid = studio_world_get(scene->world, pos).block;
    while (studio_world_get(scene->world, studio_pos_step(pos, STUDIO_SIDE_TOP)).block == liquid)
        pos.y++;
    return (float)pos.y + studio_liquid_cell_height(studio_world_get(scene->world, pos),
                                                    scene->palette.blocks[liquid].liquid_range);
}

StudioWater studio_water_around(const StudioScene *scene, const StudioMaterial *material,
                                const StudioSky *sky, vec3s eye)
{
    const StudioPos cell = studio_pos_at(eye);
    const StudioBlock *block = studio_scene_block_at(scene, cell);
    if (!studio_block_is_liquid(block) || studio_block_kind(block) ||
        studio_material_get_bool(material, &studio_view_clay))
        return (StudioWater){0};
    const float surface = surface_above(scene, cell);
    if (eye.y >= surface)
        return (StudioWater){0};

    const int kind = studio_material_get_int(material, &studio_view_water);
    const float deepness = 1 - expf((eye.y - surface) / kinds[kind].depth_scale);
    return (StudioWater){
        .submerged = true,
        .surface = surface,
        .absorption = kinds[kind].absorption,
        .fog_color = glms_vec3_scale(kinds[kind].noon_color, sky->daylight),
        .fog_density =
            sky->present ? studio_mix(kinds[kind].shallow_fog, kinds[kind].deep_fog, deepness) : 0,
    };
}
