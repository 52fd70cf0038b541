/* The ways to draw a node. Each adds the polygons of one cell; node-mesh.c lists them. */
#pragma once

#include "mesh/nodes/cell-private.h"

typedef void StudioDrawtypeMesher(const StudioMeshedCell *cell);

/* cubes.c */
StudioDrawtypeMesher studio_mesh_cube, studio_mesh_source, studio_mesh_glass,
    studio_mesh_framed_glass, studio_mesh_leaves;

/* boxes.c */
StudioDrawtypeMesher studio_mesh_boxes, studio_mesh_fence;

/* Appends to an array of StudioNodeBox those that a "nodebox" has in this cell. */
void studio_gather_node_boxes(const StudioMeshedCell *cell, GArray *boxes);

/* flats.c */
StudioDrawtypeMesher studio_mesh_flat_torch, studio_mesh_sign, studio_mesh_rail;

/* plants.c */
StudioDrawtypeMesher studio_mesh_plant, studio_mesh_rooted_plant;

/* fire.c, flowing.c and models.c */
StudioDrawtypeMesher studio_mesh_fire, studio_mesh_flowing, studio_mesh_model;
