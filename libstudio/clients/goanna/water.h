/* The water that a diving camera looks through. */
#pragma once

#include "clients/goanna/sky.h"
#include "scene/scene.h"

/* All zero when the eye is dry. */
typedef struct {
    bool submerged;
    float surface;    /* Its height above the eye's column. */
    vec3s absorption; /* Per node. */
    vec3s fog_color;
    float fog_density; /* Per node; 0 in the plain look. */
} StudioWater;

StudioWater studio_water_around(const StudioScene *scene, const StudioMaterial *material,
                                const StudioSky *sky, vec3s eye);
