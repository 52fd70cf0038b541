/* Luanti's rule for liquid that spreads from a source. Outside the world counts as solid. */
#pragma once

#include "world/block.h"
#include "world/world.h"

enum {
    STUDIO_LIQUID_SETTLE_TICKS = 100000 /* Enough for any flow that can come to rest. */
};

typedef struct {
    int ticks; /* In which something changed. */
    bool at_rest;
} StudioLiquidRun;

/* Runs until nothing changes, or for `max_ticks`. In a tick every cell looks at the state before
 * it, so liquid advances one node a tick and the result has no lean to one side. */
StudioLiquidRun studio_liquid_run(StudioWorld *world, const StudioPalette *palette, int max_ticks);
