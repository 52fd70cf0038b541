/* The settings of the lava's emission. Glow and light level both scale it, so an export bakes them
 * into the pixels together. */
#pragma once

#include "settings/material.h"

extern const StudioGroup studio_emission_group;
extern const StudioSetting studio_lava_emission;
extern const StudioSetting studio_lava_light_level;
extern const StudioSetting studio_lava_tint;

/* The melt's brightness, with its light level taken in. */
float studio_lava_get_emission(const StudioMaterial *material);

/* What a setting and the pixels come to together, counted from the art as it was painted. */
double studio_lava_get_total(const StudioMaterial *material, const StudioSetting *setting);

/* If not, glowing liquids are drawn as ordinary ones. */
bool studio_material_makes_lava(const StudioMaterial *material);
