/* Sets of cells that hang together by their sides. */
#pragma once

#include "scene/voxels/ray.h"

typedef struct {
    StudioBox bounds;
    StudioCellTest *belongs;
    StudioCellTest *ends; /* Or NULL. Finding such a cell ends the search. */
    const void *data;
    guint most; /* So does finding more than this many. */
} StudioPieceSearch;

/* Appends the piece round a cell that belongs to an array of StudioPos, going down first. False if
 * the search was ended. */
bool studio_piece_find(const StudioPieceSearch *search, StudioPos start, GArray *cells);

/* A push along x and z, each from −1 to 1 cell a tick, as debris keeps it in its timer. */
static inline uint8_t studio_push_encode(vec3s push)
{
    return (uint8_t)((lroundf(push.x * 7) & 15) << 4 | (lroundf(push.z * 7) & 15));
}

static inline vec3s studio_push_decode(uint8_t timer)
{
    return studio_vec3((float)(((timer >> 4) ^ 8) - 8) / 7, 0, (float)(((timer & 15) ^ 8) - 8) / 7);
}
