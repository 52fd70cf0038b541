/* The polygons that Luanti makes of cells. Outside the world is air.
 *
 * A cell's polygons depend on the cells up to one away, diagonals included. They are appended
 * to an array of StudioPolygon. Several threads may mesh at once. */
#pragma once

#include "mesh/nodes/node-set.h"

enum {
    STUDIO_MAX_CHUNK_POLYGONS = 250000
};

void studio_node_mesh_add_cell(const StudioNodeSet *set, const StudioWorld *world, StudioPos pos,
                               GArray *polygons);

/* The cells come in Luanti's order: x fastest, then y, then Luanti's z. It stops short, and
 * returns false, once there are more polygons than a chunk may have. */
bool studio_node_mesh_add_box(const StudioNodeSet *set, const StudioWorld *world, StudioBox box,
                              GArray *polygons);

/* Appends to an array of StudioNodeBox the boxes of a node box, or the cube of any other node. */
void studio_node_mesh_add_boxes(const StudioNodeSet *set, const StudioWorld *world, StudioPos pos,
                                GArray *boxes);

/* For a cell in an array that says which are solid, with so many to a row and to a slice. */
static inline bool studio_cell_is_buried(const bool *at, ptrdiff_t row, ptrdiff_t slice)
{
    return at[0] && at[-1] && at[1] && at[-row] && at[row] && at[-slice] && at[slice];
}
