/* The three fields that Goanna spreads through lava: flow, displacement direction and shore
 * weight. Each depends on position alone, which is why separate faces meet without a seam. */
#pragma once

#include "scene/scene.h"

typedef struct {
    vec3s velocity;
    bool is_lava;
    bool is_fall; /* Exempt from the shore taper. */
    bool is_dry;  /* No lava here or in the cell below. */
} StudioFieldCell;

/* Everything that the fields depend on within one cell of lava. */
typedef struct {
    StudioFieldCell cells[3][3][3]; /* [x][y][z], with that cell in the middle. */
} StudioLavaField;

void studio_lava_field_init(StudioLavaField *field, const StudioScene *scene, StudioPos cell);

/* Points are relative to the centre of the cell, and within half a node of it on each axis. */

/* Velocity under the material's oblique projection. */
vec2s studio_lava_field_flow(const StudioLavaField *field, vec3s point);

/* The unit vector along which crust rises: down the gradient of occupancy. */
vec3s studio_lava_field_direction(const StudioLavaField *field, vec3s point);

/* 0 at the shore, 1 from 0.6 nodes in and on falls. */
float studio_lava_field_shore(const StudioLavaField *field, vec3s point);
