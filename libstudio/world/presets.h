/* The scenes that come with Scoria: ordinary scene files, compiled into the library. */
#pragma once

#include "world/scene.h"

/* The preset that shows every role's artwork. */
#define STUDIO_PORTAL_PRESET "portal"

/* A narrow pool, slope and fall, for seeing three materials abreast. It is not among the listed. */
#define STUDIO_LANE_PRESET "lane"

/* Ends with a NULL name. Labels go through studio_setting_translate(). */
const StudioChoice *studio_presets(void);

/* NULL if there is no preset of that name. */
StudioScene *studio_preset_load(const char *name);
