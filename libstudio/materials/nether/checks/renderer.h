/* Checks of the Nether sheet that test Scoria and the graphics driver, on art of known alpha. */
#pragma once

#include "review/material-checks.h"

extern const StudioCheckKind studio_nether_renderer_checks[];
extern const StudioCheckKind studio_nether_mixture_checks[];
