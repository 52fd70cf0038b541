/* The colourless light that lets the shape of the land read without any lamp. */
#pragma once

#include "light/occluders.h"
#include "mesh/face.h"

/* By StudioCorner; each from 0 to 1. */
typedef struct {
    float level[STUDIO_CORNER_COUNT];    /* From height, facing, and openness to the sky. */
    float exposure[STUDIO_CORNER_COUNT]; /* Under 1 in an inner corner. */
} StudioBaseLight;

/* One for each of `faces`, an array of StudioFace within a chunk's box. Free with g_free(). */
StudioBaseLight *studio_base_light_new(const StudioOccluders *occluders, StudioBox chunk,
                                       const GArray *faces);

/* The cells whose base light may follow a change of the occluders in a box. */
StudioBox studio_base_light_reach(StudioBox changed);

/* Blends four corner values at (right, up), each 0–1. */
static inline float studio_corners_blend(const float corners[STUDIO_CORNER_COUNT], float right,
                                         float up)
{
    return studio_mix(
        studio_mix(corners[STUDIO_CORNER_BOTTOM_LEFT], corners[STUDIO_CORNER_BOTTOM_RIGHT], right),
        studio_mix(corners[STUDIO_CORNER_TOP_LEFT], corners[STUDIO_CORNER_TOP_RIGHT], right), up);
}
