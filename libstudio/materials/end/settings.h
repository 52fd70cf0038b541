/* The End portal's image and settings. */
#pragma once

#include "settings/material.h"

/* The underside plays the strip more slowly than the top. */
#define STUDIO_END_UNDERSIDE_LOOP_SECONDS 6.0

extern const StudioRole studio_end_role;
extern const StudioGroup studio_end_group;
extern const StudioSetting *const studio_end_settings[];

extern const StudioSetting studio_end_parallax_depth;
