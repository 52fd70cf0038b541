#include "clients/goanna/bounce.h"

#include "clients/goanna/settings.h"
#include "scene/voxels/ray.h"

enum {
    RAYS = 128,
    PATCH_SIZE = 5, /* Nodes. */
};

static const float bounce_range = 14;
static const float lift = 0.55f; /* From the centre of a cell to just outside its face. */

typedef struct {
    StudioPos key;
    StudioRayHit brightest;
    float most, total; /* Steady luminance: of one ray, and of all. */
    vec3s flux;
} Patch;

static bool stops_light(StudioPos pos, const void *scene)
{
    return studio_block_stops_light(studio_scene_block_at(scene, pos));
}

/* Evenly over the sphere, on Fibonacci's spiral. */
static vec3s direction_of(int ray)
{
    const float golden_angle = 2.39996323f;
    const float y = 1 - (2 * (float)ray + 1) / RAYS;
    const float radius = sqrtf(1 - y * y);
    return studio_vec3(radius * cosf(golden_angle * (float)ray), y,
                       radius * sinf(golden_angle * (float)ray));
}

static Patch *patch_at(GArray *patches, const StudioScene *scene, const StudioRayHit *hit)
{
    const StudioPos from = studio_pos_along(hit->cell, scene->world->bounds.min, -1);
    const StudioPos key = {{from.x / PATCH_SIZE * STUDIO_SIDE_COUNT + (int)hit->side,
                            from.y / PATCH_SIZE, from.z / PATCH_SIZE}};
    for (guint i = 0; i < patches->len; i++)
        if (studio_pos_equal(g_array_index(patches, Patch, i).key, key))
            return &g_array_index(patches, Patch, i);
    g_array_append_val(patches, ((Patch){key, *hit}));
    return &g_array_index(patches, Patch, patches->len - 1);
}

static vec3s albedo_of(const StudioBlock *block, const StudioMaterial *material)
{
    const bool clay = studio_material_get_bool(material, &studio_view_clay);
    return studio_pixel_to_linear(studio_pixel_from_rgb(clay ? STUDIO_CLAY_COLOR : block->color));
}

/* A ray stands for 4π / RAYS of the sphere, and a Lambert patch spreads what it gets over π. */
static void shine(GArray *patches, const StudioLight *lamp, float strength,
                  const StudioScene *scene, const StudioMaterial *material)
{
    for (int i = 0; i < RAYS; i++) {
        const StudioRay ray = {lamp->source.position, direction_of(i)};
        StudioRayHit hit;
        if (!studio_ray_cast(&ray, scene->world->bounds, lamp->source.range, stops_light, scene,
                             &hit))
            continue;
        const float window = 1 - powf(hit.distance / lamp->source.range, 4);
        const vec3s flux = glms_vec3_scale(
            glms_vec3_mul(lamp->color, albedo_of(studio_scene_block_at(scene, hit.cell), material)),
            window * window * sqrtf(hit.distance) * 4 / RAYS);
        const float luminance = studio_luminance(flux);
        Patch *patch = patch_at(patches, scene, &hit);
        patch->brightest = luminance > patch->most ? hit : patch->brightest;
        patch->most = fmaxf(patch->most, luminance);
        patch->total += luminance;
        patch->flux = studio_vec3_along(patch->flux, flux, strength);
    }
}

static int compare_patches(gconstpointer a, gconstpointer b)
{
    const float left = ((const Patch *)a)->total;
    const float right = ((const Patch *)b)->total;
    return (left < right) - (left > right);
}

void studio_bounce_add(StudioLighting *lighting, int first, const float *strengths,
                       const StudioScene *scene, const StudioMaterial *material)
{
    const float share = studio_material_get_float(material, &studio_lamps_bounce);
    g_autoptr(GArray) patches = g_array_new(FALSE, FALSE, sizeof(Patch));
    for (int i = first; share > 0 && i < lighting->count; i++)
        shine(patches, &lighting->lights[i], strengths[i - first], scene, material);
    g_array_sort(patches, compare_patches);
    for (guint i = 0; i < MIN(patches->len, STUDIO_MAX_BOUNCES); i++) {
        const Patch *patch = &g_array_index(patches, Patch, i);
        const vec3s normal = studio_pos_to_vec3(studio_side_axes(patch->brightest.side)->normal);
        lighting->lights[lighting->count++] = (StudioLight){
            .source = {.position = studio_vec3_along(studio_pos_to_vec3(patch->brightest.cell),
                                                     normal, lift),
                       .range = bounce_range,
                       .falloff = STUDIO_FALLOFF_PATCH,
                       .shadows = true,
                       .facing = normal},
            .color = glms_vec3_scale(patch->flux, share),
        };
    }
}
