/* Cell positions, boxes of cells, and the six sides of a cell.
 *
 * One unit is one node, cell k spans k ± 0.5, Y is up, and the axes are right-handed as in Godot.
 * Luanti's z is the negative of ours. */
#pragma once

#include "base/maths.h"

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <studio/space.h>

/* The four upright sides come first, in the order in which the game tries them for a lamp. */
typedef enum {
    STUDIO_SIDE_RIGHT,  /* +x */
    STUDIO_SIDE_LEFT,   /* −x */
    STUDIO_SIDE_BACK,   /* −z */
    STUDIO_SIDE_FRONT,  /* +z */
    STUDIO_SIDE_TOP,    /* +y */
    STUDIO_SIDE_BOTTOM, /* −y */
    STUDIO_SIDE_COUNT,
    STUDIO_UPRIGHT_SIDE_COUNT = STUDIO_SIDE_TOP,
} StudioSide;

/* A side's axes as seen from outside the cell. */
typedef struct {
    StudioPos normal, right, up;
} StudioSideAxes;

static inline const StudioSideAxes *studio_side_axes(StudioSide side)
{
    static const StudioSideAxes axes[STUDIO_SIDE_COUNT] = {
        [STUDIO_SIDE_RIGHT] = {{{1, 0, 0}}, {{0, 0, -1}}, {{0, 1, 0}}},
        [STUDIO_SIDE_LEFT] = {{{-1, 0, 0}}, {{0, 0, 1}}, {{0, 1, 0}}},
        [STUDIO_SIDE_BACK] = {{{0, 0, -1}}, {{-1, 0, 0}}, {{0, 1, 0}}},
        [STUDIO_SIDE_FRONT] = {{{0, 0, 1}}, {{1, 0, 0}}, {{0, 1, 0}}},
        [STUDIO_SIDE_TOP] = {{{0, 1, 0}}, {{1, 0, 0}}, {{0, 0, -1}}},
        [STUDIO_SIDE_BOTTOM] = {{{0, -1, 0}}, {{0, 0, 1}}, {{-1, 0, 0}}},
    };
    return &axes[side];
}

/* The axis that a side's normal lies along. */
static inline int studio_side_axis(StudioSide side)
{
    const StudioPos normal = studio_side_axes(side)->normal;
    return normal.x ? 0 : normal.y ? 1 : 2;
}

static inline bool studio_pos_equal(StudioPos a, StudioPos b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* The cell that holds a point. */
static inline StudioPos studio_pos_at(vec3s point)
{
    return studio_pos((int)floorf(point.x + 0.5f), (int)floorf(point.y + 0.5f),
                      (int)floorf(point.z + 0.5f));
}

/* a + b × scale */
static inline StudioPos studio_pos_along(StudioPos a, StudioPos b, int scale)
{
    return studio_pos(a.x + b.x * scale, a.y + b.y * scale, a.z + b.z * scale);
}

static inline StudioPos studio_pos_add(StudioPos a, StudioPos b)
{
    return studio_pos_along(a, b, 1);
}

static inline StudioPos studio_pos_step(StudioPos pos, StudioSide side)
{
    return studio_pos_add(pos, studio_side_axes(side)->normal);
}

static inline vec3s studio_pos_to_vec3(StudioPos pos)
{
    return studio_vec3((float)pos.x, (float)pos.y, (float)pos.z);
}

static inline StudioBox studio_box_around(StudioPos centre, int radius)
{
    const StudioPos diagonal = {{1, 1, 1}};
    return (StudioBox){studio_pos_along(centre, diagonal, -radius),
                       studio_pos_along(centre, diagonal, radius)};
}

/* The box that a Luanti schematic of this size fills: its cell (x, y, z) is our (x, y, −z). */
static inline StudioBox studio_box_of_schematic(int width, int height, int depth)
{
    return (StudioBox){{{0, 0, 1 - depth}}, {{width - 1, height - 1, 0}}};
}

static inline StudioPos studio_box_size(StudioBox box)
{
    return studio_pos(box.max.x - box.min.x + 1, box.max.y - box.min.y + 1,
                      box.max.z - box.min.z + 1);
}

static inline size_t studio_box_volume(StudioBox box)
{
    const StudioPos size = studio_box_size(box);
    return (size_t)size.x * (size_t)size.y * (size_t)size.z;
}

static inline bool studio_box_contains(StudioBox box, StudioPos pos)
{
    return pos.x >= box.min.x && pos.x <= box.max.x && pos.y >= box.min.y && pos.y <= box.max.y &&
           pos.z >= box.min.z && pos.z <= box.max.z;
}

static inline StudioBox studio_box_grow(StudioBox box, int margin)
{
    return (StudioBox){studio_box_around(box.min, margin).min,
                       studio_box_around(box.max, margin).max};
}

/* The smallest box that holds both. */
static inline StudioBox studio_box_join(StudioBox a, StudioBox b)
{
    for (int axis = 0; axis < 3; axis++) {
        a.min.raw[axis] = MIN(a.min.raw[axis], b.min.raw[axis]);
        a.max.raw[axis] = MAX(a.max.raw[axis], b.max.raw[axis]);
    }
    return a;
}

/* With two opposite corners, in either order. */
static inline StudioBox studio_box_between(StudioPos a, StudioPos b)
{
    return studio_box_join((StudioBox){a, a}, (StudioBox){b, b});
}

static inline StudioBox studio_box_shift(StudioBox box, StudioPos offset)
{
    return (StudioBox){studio_pos_add(box.min, offset), studio_pos_add(box.max, offset)};
}

/* Cuts a box down to its limits. False if nothing is left, and the box is then of no use. */
static inline bool studio_box_clip(StudioBox *box, StudioBox limits)
{
    bool any = true;
    for (int axis = 0; axis < 3; axis++) {
        box->min.raw[axis] = MAX(box->min.raw[axis], limits.min.raw[axis]);
        box->max.raw[axis] = MIN(box->max.raw[axis], limits.max.raw[axis]);
        any &= box->min.raw[axis] <= box->max.raw[axis];
    }
    return any;
}

/* The first cell of each row along x. */
static inline StudioBox studio_box_row_starts(StudioBox box)
{
    box.max.x = box.min.x;
    return box;
}

static inline bool studio_box_meets(StudioBox a, StudioBox b)
{
    return studio_box_clip(&a, b);
}

static inline bool studio_box_equal(StudioBox a, StudioBox b)
{
    return studio_pos_equal(a.min, b.min) && studio_pos_equal(a.max, b.max);
}

/* The corners of the space that the cells fill. */
static inline vec3s studio_box_low(StudioBox box)
{
    return glms_vec3_subs(studio_pos_to_vec3(box.min), 0.5f);
}

static inline vec3s studio_box_high(StudioBox box)
{
    return glms_vec3_adds(studio_pos_to_vec3(box.max), 0.5f);
}

/* A cell's place in the order of STUDIO_BOX_FOR_EACH. */
static inline size_t studio_box_index(StudioBox box, StudioPos pos)
{
    const StudioPos size = studio_box_size(box);
    const size_t row = (size_t)(pos.z - box.min.z) * (size_t)size.y + (size_t)(pos.y - box.min.y);
    return row * (size_t)size.x + (size_t)(pos.x - box.min.x);
}
