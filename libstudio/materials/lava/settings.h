/* The lava's settings, and what follows from them. */
#pragma once

#include "materials/lava/calibration.h"
#include "materials/lava/emission.h"
#include "materials/lava/roles.h"
#include "settings/material.h"

extern const StudioGroup studio_crust_group, studio_flow_group;
extern const StudioSetting *const studio_lava_settings[];

extern const StudioSetting studio_lava_crust_low;
extern const StudioSetting studio_lava_crust_high;
extern const StudioSetting studio_lava_crust_strength;
extern const StudioSetting studio_lava_crust_height;
extern const StudioSetting studio_lava_melt_roughness;
extern const StudioSetting studio_lava_crust_roughness;
extern const StudioSetting studio_lava_flow_speed;
extern const StudioSetting studio_lava_texture_scale;
extern const StudioSetting studio_lava_play_strip;

/* The art whose luminance the crust range applies to: the drawn lava, or what stands for a mask. */
StudioArtwork *studio_lava_get_heat(const StudioMaterial *material);

/* For that art. */
StudioCrust studio_lava_get_crust(const StudioMaterial *material);
