/* Luanti's rule for liquid that spreads from a source. Outside the world counts as solid. */
#pragma once

#include "scene/nodes/block.h"
#include "scene/voxels/world.h"

enum {
    STUDIO_LIQUID_SETTLE_TICKS = 100000 /* Enough for any flow that can come to rest. */
};

typedef struct {
    int ticks; /* In which something changed. */
    bool at_rest;
} StudioLiquidRun;

/* Runs until nothing changes, or for `max_ticks`. In a tick every cell looks at the state before
 * it, so liquid advances one node a tick and spreads equally in all directions. */
StudioLiquidRun studio_liquid_run(StudioWorld *world, const StudioPalette *palette, int max_ticks);

/* The same for a world that is at rest but for a box. */
StudioLiquidRun studio_liquid_run_near(StudioWorld *world, const StudioPalette *palette,
                                       StudioBox box, int max_ticks);

typedef struct {
    StudioPos pos;
    StudioCell cell;
} StudioCellChange;

/* Appends to an array of StudioCellChange what the next tick does to a cell and to those that touch
 * it. */
void studio_liquid_examine_around(const StudioWorld *world, const StudioPalette *palette,
                                  StudioPos pos, GArray *changes);
