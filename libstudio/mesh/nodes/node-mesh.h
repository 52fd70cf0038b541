/* The polygons that Luanti makes of cells. Outside the world is air.
 *
 * A cell's polygons depend on the cells up to one away, diagonals included. Both functions append
 * to an array of StudioPolygon, and may run on several threads at once. */
#pragma once

#include "mesh/nodes/node-set.h"

void studio_node_mesh_add_cell(const StudioNodeSet *set, const StudioWorld *world, StudioPos pos,
                               GArray *polygons);

/* The cells come in Luanti's order: x fastest, then y, then Luanti's z. */
void studio_node_mesh_add_box(const StudioNodeSet *set, const StudioWorld *world, StudioBox box,
                              GArray *polygons);
