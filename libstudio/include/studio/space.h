/* Positions and cameras.
 *
 * One unit is one node, cell k spans k ± 0.5, Y is up, and the axes are right-handed as in Godot.
 * Luanti's z is the negative of ours. */
#pragma once

#include <studio/base.h>

#include <cglm/common.h>
#include <cglm/types-struct.h>

G_BEGIN_DECLS

typedef ivec3s StudioPos;

/* Both ends are included. */
typedef struct {
    StudioPos min, max;
} StudioBox;

static inline StudioPos studio_pos(int x, int y, int z)
{
    const StudioPos pos = {{x, y, z}};
    return pos;
}

/* The cell after this one in the order of STUDIO_BOX_FOR_EACH. In C++, cglm's vectors have only
 * `raw`, and no x, y and z. */
static inline StudioPos studio_box_next(StudioBox box, StudioPos pos)
{
    if (pos.raw[0] < box.max.raw[0])
        return studio_pos(pos.raw[0] + 1, pos.raw[1], pos.raw[2]);
    if (pos.raw[1] < box.max.raw[1])
        return studio_pos(box.min.raw[0], pos.raw[1] + 1, pos.raw[2]);
    return studio_pos(box.min.raw[0], box.min.raw[1], pos.raw[2] + 1);
}

/* Declares `pos` and walks it through a box that is not empty: x fastest, then y, then z. */
#define STUDIO_BOX_FOR_EACH(pos, box)                                                              \
    for (StudioPos pos = (box).min; (pos).raw[2] <= (box).max.raw[2];                              \
         (pos) = studio_box_next(box, pos))

typedef struct {
    vec3s eye, target;
    float fov;          /* Vertical, in degrees. */
    float ortho_height; /* Above 0, the view is orthographic and this many nodes tall. */
} StudioCamera;

/* Looks down on the whole of a box. */
STUDIO_API StudioCamera studio_camera_framing(StudioBox box);

/* Swings the eye round the target by angles in radians, stopping short of the poles. */
STUDIO_API void studio_camera_orbit(StudioCamera *camera, float turn, float tilt);

/* Slides eye and target by fractions of the view's height, measured at the target. */
STUDIO_API void studio_camera_pan(StudioCamera *camera, float right, float up);

/* Multiplies the distance to the target, within sensible limits. */
STUDIO_API void studio_camera_zoom(StudioCamera *camera, float factor);

G_END_DECLS
