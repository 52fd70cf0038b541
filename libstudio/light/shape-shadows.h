/* The boxes that cast shadows in cells that are not opaque cubes: those of stairs, fences, leaves
 * and the like. */
#pragma once

#include "mesh/nodes/node-set.h"

typedef struct StudioShapeShadows StudioShapeShadows;

/* With no boxes yet. */
StudioShapeShadows *studio_shape_shadows_new(StudioBox bounds);
void studio_shape_shadows_free(StudioShapeShadows *shadows);

/* Takes the boxes of the cells in a part of the scene. Returns whether any differ from before. */
bool studio_shape_shadows_update(StudioShapeShadows *shadows, const StudioNodeSet *nodes,
                                 const StudioWorld *world, StudioBox cells);

/* No box is in a cell above this y. It is below the scene while there are none. */
int studio_shape_shadows_highest(const StudioShapeShadows *shadows);

/* For a cell of the scene. The boxes are in Luanti's axes, relative to its centre. */
StudioNodeBoxes studio_shape_shadows_at(const StudioShapeShadows *shadows, StudioPos pos);
