#include "scene/voxels/ray.h"

/* The slab method: narrows `from` and `to`, in multiples of `way`, to the part within the box. Sets
 * the axis crossed on entering it. */
static bool clip(vec3s origin, vec3s way, StudioBox box, float *from, float *to, int *entry_axis)
{
    for (int axis = 0; axis < 3; axis++) {
        const float low = (float)box.min.raw[axis] - 0.5f - origin.raw[axis];
        const float high = (float)box.max.raw[axis] + 0.5f - origin.raw[axis];
        if (way.raw[axis] == 0) {
            if (low > 0 || high < 0)
                return false;
            continue;
        }
        const float enter = (way.raw[axis] > 0 ? low : high) / way.raw[axis];
        const float leave = (way.raw[axis] > 0 ? high : low) / way.raw[axis];
        if (enter > *from) {
            *from = enter;
            *entry_axis = axis;
        }
        *to = MIN(*to, leave);
    }
    return *from <= *to;
}

bool studio_segment_meets(vec3s from, vec3s to, StudioBox box)
{
    return clip(from, glms_vec3_sub(to, from), box, &(float){0}, &(float){1}, &(int){0});
}

bool studio_ray_cast(const StudioRay *ray, StudioBox box, float max_distance, StudioCellTest *stops,
                     const void *data, StudioRayHit *hit)
{
    static const StudioSide entries[3][2] = {{STUDIO_SIDE_RIGHT, STUDIO_SIDE_LEFT},
                                             {STUDIO_SIDE_TOP, STUDIO_SIDE_BOTTOM},
                                             {STUDIO_SIDE_FRONT, STUDIO_SIDE_BACK}};
    const vec3s way = ray->direction;
    float distance = 0;
    int axis = 1;
    if (!clip(ray->origin, way, box, &distance, &max_distance, &axis))
        return false;

    StudioPos cell = studio_pos_at(studio_vec3_along(ray->origin, way, distance));
    vec3s next; /* The distance at which the ray leaves the cell's slab on each axis. */
    for (int i = 0; i < 3; i++) {
        cell.raw[i] = CLAMP(cell.raw[i], box.min.raw[i], box.max.raw[i]);
        const float edge = (float)cell.raw[i] + copysignf(0.5f, way.raw[i]);
        next.raw[i] = way.raw[i] == 0 ? INFINITY : (edge - ray->origin.raw[i]) / way.raw[i];
    }
    while (distance <= max_distance && studio_box_contains(box, cell)) {
        *hit = (StudioRayHit){
            .cell = cell, .side = entries[axis][way.raw[axis] > 0], .distance = distance};
        if (stops(cell, data))
            return true;
        axis = next.x <= next.y ? 0 : 1;
        axis = next.raw[axis] <= next.z ? axis : 2;
        distance = next.raw[axis];
        next.raw[axis] += 1 / fabsf(way.raw[axis]);
        cell.raw[axis] += way.raw[axis] > 0 ? 1 : -1;
    }
    return false;
}
