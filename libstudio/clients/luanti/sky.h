/* Luanti's sunlight and sky at a time of day. Colours are stored values from 0 to 1, not linear
 * light. */
#pragma once

#include "base/maths.h"

typedef struct {
    vec3s sunlight;
    vec3s zenith;
    vec3s horizon; /* Also of the fog, and of all that lies below. */
} StudioLuantiSky;

/* From 0 to 1, where 0.5 is noon. */
StudioLuantiSky studio_luanti_sky(double time_of_day);
