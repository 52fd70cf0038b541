/* Pieces that have been cut loose. A body stays in the grid and moves a whole cell at a time,
 * without turning, so it can neither lose a cell nor overlap one. */
#pragma once

#include "scene/simulate/state-private.h"

/* An empty list for StudioSimulation.bodies. */
GArray *studio_debris_array_new(void);

/* Moves every body on by one tick. One that comes to rest becomes ordinary cells again. */
void studio_debris_step(StudioSimulation *self);

/* Makes a body of a cell of debris that is in none, and of all the debris that hangs on it. */
void studio_debris_gather(StudioSimulation *self, StudioPos pos);
