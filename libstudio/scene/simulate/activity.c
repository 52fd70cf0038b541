#include "scene/simulate/activity-private.h"

enum {
    AWAKE = 1 << 3,
    MARKED = STUDIO_SLAB_CHANGED | STUDIO_SLAB_TICKING,
};

struct StudioActivity {
    StudioBox bounds;
    StudioPos size; /* In slabs. */
    size_t per_layer;
    uint8_t layers[STUDIO_WORLD_MAX_HEIGHT]; /* Every bit that a slab of the layer may have. */
    uint8_t slabs[];
};

StudioActivity *studio_activity_new(const StudioWorld *world)
{
    const StudioPos size = {
        {world->chunks_across.x, studio_box_size(world->bounds).y, world->chunks_across.z}};
    const size_t per_layer = (size_t)size.x * (size_t)size.z;
    StudioActivity *activity = g_malloc0(sizeof *activity + per_layer * (size_t)size.y);
    activity->bounds = world->bounds;
    activity->size = size;
    activity->per_layer = per_layer;
    return activity;
}

void studio_activity_free(StudioActivity *activity)
{
    g_free(activity);
}

static void set_bits(StudioActivity *activity, StudioPos slab, uint8_t bits)
{
    const size_t index = (size_t)slab.z * (size_t)activity->size.x + (size_t)slab.x;
    activity->slabs[(size_t)slab.y * activity->per_layer + index] |= bits;
    activity->layers[slab.y] |= bits;
}

void studio_activity_mark(StudioActivity *activity, StudioPos pos, StudioSlabMark mark)
{
    const StudioPos from = studio_pos_along(pos, activity->bounds.min, -1);
    set_bits(activity, studio_pos(from.x / STUDIO_CHUNK_SIZE, from.y, from.z / STUDIO_CHUNK_SIZE),
             (uint8_t)mark);
}

static StudioPos slab_at(const StudioActivity *activity, int layer, size_t index)
{
    return studio_pos((int)index % activity->size.x, layer, (int)index / activity->size.x);
}

static StudioBox cells_of(const StudioActivity *activity, StudioPos slab)
{
    const StudioPos first = {{slab.x * STUDIO_CHUNK_SIZE, slab.y, slab.z * STUDIO_CHUNK_SIZE}};
    const StudioBox whole = {.max = {{STUDIO_CHUNK_SIZE - 1, 0, STUDIO_CHUNK_SIZE - 1}}};
    StudioBox box = studio_box_shift(whole, studio_pos_add(first, activity->bounds.min));
    studio_box_clip(&box, activity->bounds);
    return box;
}

static bool changed_near(const StudioActivity *activity, int layer)
{
    return ((activity->layers[MAX(layer - 1, 0)] | activity->layers[layer] |
             activity->layers[MIN(layer + 1, activity->size.y - 1)]) &
            STUDIO_SLAB_CHANGED) != 0;
}

static void wake_layer(StudioActivity *activity, int layer)
{
    const StudioBox all = {.max = studio_pos_along(activity->size, studio_pos(1, 1, 1), -1)};
    const uint8_t waking = MARKED | (changed_near(activity, layer) ? STUDIO_SLAB_WAITING : 0);
    const uint8_t *slabs = &activity->slabs[(size_t)layer * activity->per_layer];
    for (size_t i = 0; activity->layers[layer] & waking && i < activity->per_layer; i++) {
        if (!(slabs[i] & waking))
            continue;
        StudioBox around =
            studio_box_around(slab_at(activity, layer, i), slabs[i] & STUDIO_SLAB_CHANGED ? 1 : 0);
        studio_box_clip(&around, all);
        STUDIO_BOX_FOR_EACH (slab, around)
            set_bits(activity, slab, AWAKE);
    }
}

void studio_activity_advance(StudioActivity *activity)
{
    for (int layer = 0; layer < activity->size.y; layer++)
        wake_layer(activity, layer);
    for (int layer = 0; layer < activity->size.y; layer++) {
        uint8_t *slabs = &activity->slabs[(size_t)layer * activity->per_layer];
        for (size_t i = 0; activity->layers[layer] & MARKED && i < activity->per_layer; i++)
            slabs[i] &= (uint8_t)~MARKED;
        activity->layers[layer] &= (uint8_t)~MARKED;
    }
}

void studio_activity_visit_awake(StudioActivity *activity, int y, bool backwards,
                                 StudioSlabFunc *visit, void *data)
{
    const int layer = y - activity->bounds.min.y;
    if (!(activity->layers[layer] & AWAKE))
        return;
    activity->layers[layer] &= (uint8_t)~AWAKE;
    uint8_t *slabs = &activity->slabs[(size_t)layer * activity->per_layer];
    for (size_t step = 0; step < activity->per_layer; step++) {
        const size_t i = backwards ? activity->per_layer - 1 - step : step;
        if (slabs[i] & AWAKE) {
            slabs[i] &= (uint8_t) ~(AWAKE | STUDIO_SLAB_WAITING);
            visit(data, cells_of(activity, slab_at(activity, layer, i)));
        }
    }
}

void studio_activity_visit_marked(const StudioActivity *activity, StudioSlabFunc *visit, void *data)
{
    for (int layer = 0; layer < activity->size.y; layer++)
        for (size_t i = 0; activity->layers[layer] & MARKED && i < activity->per_layer; i++)
            if (activity->slabs[(size_t)layer * activity->per_layer + i] & MARKED)
                visit(data, cells_of(activity, slab_at(activity, layer, i)));
}
