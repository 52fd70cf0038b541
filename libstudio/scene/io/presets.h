/* The scenes that come with Scoria: ordinary scene files, compiled into the library. */
#pragma once

#include "scene/scene.h"

#include <studio/scene.h>

/* The preset that shows every role's artwork. */
#define STUDIO_PORTAL_PRESET "portal"

#define STUDIO_CAVE_PRESET "cave"

/* A narrow pool, slope and fall, for seeing three materials side by side. studio_presets() does not
 * list it. */
#define STUDIO_LANE_PRESET "lane"

/* Ends with a NULL name. Labels go through studio_setting_translate(). */
const StudioChoice *studio_presets(void);

/* The same for the example scenes, which mostly wait for the simulation to be played. */
const StudioChoice *studio_examples(void);
