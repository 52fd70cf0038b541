/* A flood fill, to find a piece: a set of cells that are joined by their sides. */
#pragma once

#include "scene/voxels/ray.h"

typedef struct {
    StudioBox bounds;
    StudioCellTest *belongs; /* Whether a cell may be part of the piece. */
    StudioCellTest *ends;    /* Or NULL. Finding such a cell ends the search. */
    const void *data;        /* For the two tests. */
    guint most;              /* Finding more cells than this also ends the search. */
} StudioPieceSearch;

/* Appends the piece that holds `start` to `cells`, an array of StudioPos. It searches downwards
 * first, to find the ground soon. False if the search was ended early. */
bool studio_piece_find(const StudioPieceSearch *search, StudioPos start, GArray *cells);
