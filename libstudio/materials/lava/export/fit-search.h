/* The search for the curve that comes closest to the tuned look. */
#pragma once

#include "export/fit.h"
#include "materials/lava/export/curve.h"

/* Whether a setting is away from Goanna's value, and of a kind that a curve can imitate, and not
 * yet in the pixels. */
bool studio_fit_imitates(const StudioMaterial *material, const StudioSetting *setting);

/* Finds the curve for the settings that studio_fit_imitates(), by drawing one guess
 * after another. */
bool studio_curve_search(StudioRenderer *renderer, const StudioMaterial *material, int tiles,
                         StudioCurve *curve, StudioProgress *progress, GError **error);
