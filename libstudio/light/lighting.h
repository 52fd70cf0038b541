/* Gathers a frame's lights: the sun, the camera's light and the pool of lamps. */
#pragma once

#include "light/lamps.h"
#include "light/sky.h"

typedef struct {
    const StudioScene *scene;
    const StudioMaterial *material;
    const GArray *lamps; /* From studio_lamps_place(). */
    const StudioSky *sky;
    vec3s eye;
    double time;
} StudioLightingParams;

void studio_lighting_gather(StudioLighting *lighting, const StudioLightingParams *params);
