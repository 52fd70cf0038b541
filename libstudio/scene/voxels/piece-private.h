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
