/* Fluid that cannot fall goes sideways, towards the nearest place from which it can. With no such
 * place it stays, so a fluid comes to rest exactly when it is level. The waiting cells of one block
 * in one layer share a map of the distances to those places. */
#pragma once

#include "scene/simulate/state-private.h"

/* Gives the cells in `waiting` their turn, and empties that list. */
void studio_level_fluids(StudioSimulation *self);

void studio_level_map_free(StudioLevelMap *map);
