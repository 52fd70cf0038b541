/* The lava's lists of checks, each in a file of its own. */
#pragma once

#include "review/material-checks.h"

extern const StudioCheckKind studio_lava_pixel_checks[];
extern const StudioCheckKind studio_lava_picture_checks[];
extern const StudioCheckKind studio_lava_renderer_checks[];
