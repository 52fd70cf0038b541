#pragma once

#include "export/fit.h"

/* Finds the curve for the settings that studio_fit_imitates(), by drawing one guess
 * after another. */
bool studio_curve_search(StudioRenderer *renderer, const StudioMaterial *material, int tiles,
                         StudioCurve *curve, StudioProgress *progress, GError **error);
