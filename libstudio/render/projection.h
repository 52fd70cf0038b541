/* A camera's matrices, and what it can see. Depth runs from 1 at the near plane to 0 far away,
 * which spreads a float's precision evenly. */
#pragma once

#include "scene/camera.h"

typedef struct {
    mat4s view_projection;
    StudioCameraAxes axes;
    vec2s spread; /* Half the screen's width and height, one node in front of the eye. */
} StudioProjection;

StudioProjection studio_projection(const StudioCamera *camera, float aspect);

/* False only if the box is certainly out of sight. */
bool studio_projection_may_see(const StudioProjection *view, vec3s low, vec3s high);
