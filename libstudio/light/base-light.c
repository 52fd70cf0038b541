#include "light/base-light.h"

enum {
    RAY_STEPS = 8
};

static const float sealed_level = 0.5f;  /* In a cave that sees no sky at all. */
static const float lowest_level = 0.75f; /* At the bottom of the scene, against 1 at its top. */
static const float shade_per_cube = 0.22f;

static const float facing[STUDIO_SIDE_COUNT] = {
    [STUDIO_SIDE_RIGHT] = 0.75f, [STUDIO_SIDE_LEFT] = 0.75f, [STUDIO_SIDE_BACK] = 0.9f,
    [STUDIO_SIDE_FRONT] = 0.9f,  [STUDIO_SIDE_TOP] = 1,      [STUDIO_SIDE_BOTTOM] = 0.5f,
};

typedef struct {
    const StudioOccluders *occluders;
    StudioBox box;
    float *levels; /* By cell of the box; 0 until it is first asked for. */
} Levels;

static bool ray_finds_sky(const StudioOccluders *occluders, StudioPos pos, StudioPos direction)
{
    for (int step = 0; step < RAY_STEPS && pos.y < occluders->highest; step++) {
        pos = studio_pos_add(pos, direction);
        if (studio_occluders_has(occluders, pos))
            return false;
    }
    return studio_occluders_open_above(occluders, pos);
}

static float measure_level(const StudioOccluders *occluders, StudioPos pos)
{
    const StudioBox directions = {{{-1, 1, -1}}, {{1, 1, 1}}};
    float openness = 0;
    STUDIO_BOX_FOR_EACH (direction, directions)
        if (ray_finds_sky(occluders, pos, direction))
            openness += 1 / (float)studio_box_volume(directions);
    const StudioBox bounds = occluders->bounds;
    const float height = (float)(pos.y - bounds.min.y) / (float)studio_box_size(bounds).y;
    return studio_mix(sealed_level, 1, openness) *
           studio_mix(lowest_level, 1, studio_saturate(height));
}

static float level_at(const Levels *levels, StudioPos pos)
{
    float *level = &levels->levels[studio_box_index(levels->box, pos)];
    if (*level == 0)
        *level = measure_level(levels->occluders, pos);
    return *level;
}

/* Averages the open cells among the four that meet in front of a corner. */
static void light_corner(const Levels *levels, const StudioFace *face, StudioCorner corner,
                         StudioBaseLight *light)
{
    const StudioSideAxes *axes = studio_side_axes(face->side);
    const StudioPos ahead = studio_pos_step(face->cell, face->side);
    /* A torch, or liquid under a ceiling, has its light from its own cell. */
    const StudioPos front = studio_occluders_has(levels->occluders, ahead) ? face->cell : ahead;
    const StudioPos around[] = {
        studio_pos_along(front, axes->right, studio_corner_right(corner)),
        studio_pos_along(front, axes->up, studio_corner_up(corner)),
        studio_pos_add(front, studio_corner_step(face->side, corner)),
    };

    float sum = level_at(levels, front);
    int open = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(around); i++) {
        const bool walled_off = i == 2 && open == 1;
        if (!walled_off && !studio_occluders_has(levels->occluders, around[i])) {
            sum += level_at(levels, around[i]);
            open++;
        }
    }
    light->level[corner] = facing[face->side] * sum / (float)open;
    light->exposure[corner] = 1 - shade_per_cube * (float)(STUDIO_CORNER_COUNT - open);
}

StudioBaseLight *studio_base_light_new(const StudioOccluders *occluders, StudioBox chunk,
                                       const GArray *faces)
{
    const StudioBox box = studio_box_grow(chunk, 1);
    const Levels levels = {
        .occluders = occluders, .box = box, .levels = g_new0(float, studio_box_volume(box))};
    StudioBaseLight *lights = g_new(StudioBaseLight, faces->len);
    for (guint i = 0; i < faces->len; i++)
        for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++)
            light_corner(&levels, &g_array_index(faces, StudioFace, i), corner, &lights[i]);
    g_free(levels.levels);
    return lights;
}

StudioBox studio_base_light_reach(StudioBox changed)
{
    StudioBox reach = studio_box_grow(changed, RAY_STEPS + 1);
    reach.min.y = -STUDIO_WORLD_MAX_ORIGIN;
    reach.max.y = changed.max.y + 1;
    return reach;
}
