/* The shape of a seed's cave: a chamber round the origin, seen from +z. */
#pragma once

#include "scene/camera.h"
#include "scene/nodes/block.h"
#include "scene/voxels/world.h"

#include <studio/geology.h>

enum {
    STUDIO_CAVE_FALLS = 2,
    STUDIO_CAVE_PASSAGES = 3,
    STUDIO_CAVE_PILLARS = 3,
};

/* What a seed decides once. The portal is on the left here, and `mirror` may swap the sides. */
typedef struct {
    StudioCave blocks;
    int seed;
    int mirror; /* 1 or −1. */
    vec3s radii;
    StudioBox springs[STUDIO_CAVE_FALLS]; /* The sources at the top of each fall. */
    vec3s pool, pool_radii;
    StudioBox frame;
    StudioPos torches[2];
    vec3s eye, target;
    vec3s passages[STUDIO_CAVE_PASSAGES]; /* Where each ends. */
    vec3s pillars[STUDIO_CAVE_PILLARS];   /* y is the radius of the waist. */
} StudioCavePlan;

StudioCavePlan studio_cave_plan(const StudioGeology *geology);

/* All beyond this is rock. */
StudioBox studio_cave_bounds(void);

/* False where the rock stays. Otherwise sets the cell, which is usually air. */
bool studio_cave_carve(const StudioCavePlan *plan, StudioPos pos, StudioCell *cell);

/* In open air, facing the fall. */
StudioCamera studio_cave_camera(const StudioCavePlan *plan);
