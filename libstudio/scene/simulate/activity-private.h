/* Where the simulation has work to do, by slab: one layer of one chunk. A slab that is awake is
 * visited in the next tick; one that is asleep costs nothing. */
#pragma once

#include "scene/voxels/world.h"

typedef struct StudioActivity StudioActivity;

typedef enum {
    STUDIO_SLAB_CHANGED = 1 << 0, /* It and all that touch it wake. */
    STUDIO_SLAB_TICKING = 1 << 1, /* It has a timer running, or marks to clear; only it wakes. */
    STUDIO_SLAB_WAITING = 1 << 2, /* Its fluid wakes for any change in the layers round it. */
} StudioSlabMark;

/* Every slab starts asleep. */
StudioActivity *studio_activity_new(const StudioWorld *world);
void studio_activity_free(StudioActivity *activity);

void studio_activity_mark(StudioActivity *activity, StudioPos pos, StudioSlabMark mark);

/* Wakes what the marks call for, and lets the rest sleep. */
void studio_activity_advance(StudioActivity *activity);

typedef void StudioSlabFunc(void *data, StudioBox slab);

/* Visits a layer's slabs that are awake, from either end. */
void studio_activity_visit_awake(StudioActivity *activity, int y, bool backwards,
                                 StudioSlabFunc *visit, void *data);

/* Visits the slabs marked as changed or ticking. */
void studio_activity_visit_marked(const StudioActivity *activity, StudioSlabFunc *visit,
                                  void *data);
