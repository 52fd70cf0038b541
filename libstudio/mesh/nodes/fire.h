/* The quads of a "firelike" node. It stands on a floor, or else clings to walls and ceiling. */
#pragma once

#include "scene/voxels/world.h"

enum {
    STUDIO_MOST_FIRE_QUADS = 6
};

typedef struct {
    int count;
    /* In Luanti's axes and order, each from its top left clockwise. */
    vec3s corners[STUDIO_MOST_FIRE_QUADS][4];
} StudioFireQuads;

/* `size` is the node's `visual_scale`. */
StudioFireQuads studio_fire_quads(const StudioWorld *world, StudioPos pos, float size);
