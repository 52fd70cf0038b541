/* One cell's turn: falling, sliding, burning, hardening and settling. */
#pragma once

#include "scene/simulate/state-private.h"

/* Gives each cell of the slab its turn. Fluid that cannot fall is left in `waiting`. */
void studio_poured_visit_slab(StudioSimulation *self, StudioBox slab);

/* Counts a tick in which the cell did not move, and settles it once it has lain long enough. */
void studio_poured_lie_still(StudioSimulation *self, StudioPos pos);
