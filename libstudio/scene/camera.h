/* A point of view, and the moves that an artist makes with it. No move leads to a camera that
 * studio_camera_check() refuses. */
#pragma once

#include "scene/voxels/ray.h"

#include <glib.h>

typedef struct {
    vec3s eye, target;
    float fov;          /* Vertical, in degrees. */
    float ortho_height; /* Above 0, the view is orthographic and this many nodes tall. */
} StudioCamera;

/* Unit vectors. The horizon is level; looking straight down, up is −z. */
typedef struct {
    vec3s right, up, forward;
} StudioCameraAxes;

/* Refuses a camera that cannot make a picture. */
bool studio_camera_check(const StudioCamera *camera, GError **error);

StudioCameraAxes studio_camera_axes(const StudioCamera *camera);

/* Through a place in a picture of this width over height, from −1 to 1 rightwards and upwards. */
StudioRay studio_camera_ray(const StudioCamera *camera, float aspect, float right, float up);

/* The other way: x and y are that place, and z is how far the point is ahead of the eye. */
vec3s studio_camera_project(const StudioCamera *camera, float aspect, vec3s point);

/* Looks down on the whole of a box. */
StudioCamera studio_camera_framing(StudioBox box);

/* The same from as near as shows all of it, in any picture that is at least as wide as it is tall.
 */
StudioCamera studio_camera_showing_all(StudioBox box);

/* Swings the eye round the target by angles in radians, stopping short of the poles. */
void studio_camera_orbit(StudioCamera *camera, float turn, float tilt);

/* Turns the head: the same, with the target swung round the eye. */
void studio_camera_look(StudioCamera *camera, float turn, float tilt);

/* Moves eye and target by nodes to the right, straight up, and along the line of sight. */
void studio_camera_fly(StudioCamera *camera, vec3s way);

/* Slides eye and target by fractions of the view's height, measured at the target. */
void studio_camera_pan(StudioCamera *camera, float right, float up);

/* Multiplies the distance to the target, within sensible limits. */
void studio_camera_zoom(StudioCamera *camera, float factor);
