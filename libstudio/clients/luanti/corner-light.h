/* Luanti's smooth lighting: from the levels in the cells to the light at a polygon's corners. */
#pragma once

#include "clients/luanti/light-field.h"

/* Both from 0 to 255. */
typedef struct {
    int day, night;
} StudioCornerLight;

/* The brightness of a level, from 0 to 255. The level may be a fraction. */
float studio_light_curve(float level);

/* Lights polygons one after another, and keeps the eight corners of the last cell that it blended.
 * Set the first member, and zero the rest. */
typedef struct {
    const StudioLightField *field;
    const StudioLightCell *cell;
    StudioCornerLight corners[8];
} StudioCornerLighter;

void studio_corner_lighter_light(StudioCornerLighter *lighter, const StudioPolygon *polygon,
                                 StudioCornerLight lights[4]);
