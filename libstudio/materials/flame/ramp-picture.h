/* The picture on the fire's card. */
#pragma once

#include "settings/material.h"

/* Dark to bright from left to right: a histogram of the art in its own colours, over a band that
 * runs from the tip's hue to the core's between the two marks of the heat range. */
StudioImage *studio_flame_draw_ramp(const StudioMaterial *material, int width, int height);
