/* The lava's fit: a curve for its colours, and a tiling that stands in for its texture scale. */
#pragma once

#include "export/fit.h"

bool studio_lava_needs_curve(const StudioMaterial *material);
int studio_lava_count_tiles(const StudioMaterial *material);

bool studio_lava_search_fit(StudioRenderer *renderer, const StudioMaterial *material,
                            StudioFit *fit, StudioProgress *progress, GError **error);
