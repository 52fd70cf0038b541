/* The Nether portal's image and settings. */
#pragma once

#include "settings/material.h"

extern const StudioRole studio_nether_role;
extern const StudioGroup studio_nether_group;
extern const StudioSetting *const studio_nether_settings[];

extern const StudioSetting studio_nether_refraction;
extern const StudioSetting studio_nether_rim;
extern const StudioSetting studio_nether_tint;
