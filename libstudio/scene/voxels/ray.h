/* Straight lines through the grid. */
#pragma once

#include "scene/voxels/grid.h"

typedef struct {
    vec3s origin;
    vec3s direction; /* Of length 1. */
} StudioRay;

typedef struct {
    StudioPos cell;
    StudioSide side; /* By which the ray came in. */
    float distance;
} StudioRayHit;

typedef bool StudioCellTest(StudioPos pos, const void *data);

/* Walks the cells of a box, as far as `max_distance`, and returns whether one passed the test. If
 * none did and the ray crossed the box, `hit` gets the last cell that it was in. */
bool studio_ray_cast(const StudioRay *ray, StudioBox box, float max_distance, StudioCellTest *stops,
                     const void *data, StudioRayHit *hit);

/* Whether the line between two points passes through the space of a box's cells. */
bool studio_segment_meets(vec3s from, vec3s to, StudioBox box);
