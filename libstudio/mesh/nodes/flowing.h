/* The height of a liquid's surface above the centre of a cell, from −0.5 to 0.5. */
#pragma once

#include "scene/voxels/world.h"

float studio_liquid_cell_height(StudioCell cell, int range);

/* At the upright edge of a liquid cell that is nearest to `corner`, which is relative to the cell
 * and in our axes. */
float studio_liquid_corner_height(const StudioWorld *world, StudioPos pos, int range, vec3s corner);
