#include "render/overdraw.h"

#include "base/error.h"
#include "config.h"
#include "render/material-drawing.h"

#include <glib/gi18n-lib.h>

enum {
    SAMPLES_PER_PROBE = 16384
};

/* Costs are in pixels of glass. The most is about 20 s on two cores with the software driver. */
static const double most_cost = 2e9;
static const double costly_layer = 4; /* Of a material that is costly to fill. */
static const double hidden_layer = 0.1;

/* What one ray has passed through. */
typedef struct {
    const StudioBlock *previous;
    int cells_behind; /* How far it has gone past the first that hides the rest. */
    double cost;
} Tally;

typedef struct {
    const StudioScene *scene;
    Tally *tally;
} Probe;

static bool has_surface(const StudioBlock *block, const StudioBlock *previous)
{
    /* Leaves and plants have faces between their own cells. */
    const bool fills_cell =
        (block->shape == STUDIO_SHAPE_CUBE && (block->opaque || !block->follows_node)) ||
        studio_block_is_liquid(block);
    const bool buried = previous && (previous == block || studio_block_is_opaque_cube(previous));
    return block->name && !(fills_cell && buried);
}

/* Chunks are drawn from near to far, so the depth test rejects what is a chunk behind a wall. */
static double layer_cost(const StudioBlock *block, int cells_behind)
{
    if (cells_behind > STUDIO_CHUNK_SIZE)
        return hidden_layer;
    return studio_block_drawing(block)->costly_to_fill ? costly_layer : 1;
}

static bool pass_through(StudioPos pos, const void *data)
{
    const Probe *probe = data;
    Tally *tally = probe->tally;
    const StudioBlock *block = studio_scene_block_at(probe->scene, pos);
    if (has_surface(block, tally->previous))
        tally->cost += layer_cost(block, tally->cells_behind);
    if (tally->cells_behind > 0 || studio_block_is_opaque_cube(block) ||
        (block->name && studio_block_drawing(block)->opaque))
        tally->cells_behind++;
    tally->previous = block;
    return false;
}

/* The probes follow the R2 sequence, which no pattern of cells lines up with. */
static double mean_cost(const StudioScene *scene, const StudioFrame *frame, int probes)
{
    double total = 0;
    for (int i = 1; i <= probes; i++) {
        const StudioRay ray = studio_camera_ray(
            &frame->camera, (float)frame->width / (float)frame->height,
            (float)(2 * fmod(0.7548776662 * i, 1) - 1), (float)(2 * fmod(0.5698402910 * i, 1) - 1));
        Tally tally = {0};
        studio_ray_cast(&ray, scene->world->bounds, FLT_MAX, pass_through, &(Probe){scene, &tally},
                        &(StudioRayHit){0});
        total += tally.cost;
    }
    return total / probes;
}

bool studio_overdraw_check(const StudioScene *shown, const StudioFrame *frame, GError **error)
{
    const int side = studio_frame_samples(frame);
    const double samples = (double)frame->width * frame->height * side * side;
    const double allowed = most_cost / MAX(frame->panes, 1) / samples;
    const StudioPos size = studio_box_size(shown->world->bounds);
    const int longest_ray = size.x + size.y + size.z;
    return longest_ray * costly_layer <= allowed ||
           mean_cost(shown, frame, (int)(samples / SAMPLES_PER_PROBE) + 1) <= allowed ||
           studio_fail(
               error, STUDIO_ERROR_TOO_LARGE,
               _("Drawing would take too long. Too many surfaces lie behind each other for "
                 "a picture of this size. Make it smaller, or cut some of the scene away."));
}
