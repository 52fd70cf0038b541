/* Vectors from cglm, and the few scalar helpers that GLSL has and C lacks. */
#pragma once

#include <cglm/struct/vec3.h>
#include <cglm/util.h>

static inline float studio_saturate(float x)
{
    return x < 0 ? 0 : x > 1 ? 1 : x;
}

static inline float studio_mix(float a, float b, float t)
{
    return a + (b - a) * t;
}

static inline float studio_smoothstep(float from, float to, float x)
{
    const float t = studio_saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

static inline vec3s studio_vec3(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

/* a + b × scale */
static inline vec3s studio_vec3_along(vec3s a, vec3s b, float scale)
{
    return studio_vec3(a.x + b.x * scale, a.y + b.y * scale, a.z + b.z * scale);
}

/* From a point to the nearest point of an axis-aligned box; 0 inside it. */
static inline float studio_distance_to_box(vec3s point, vec3s low, vec3s high)
{
    return glms_vec3_distance(point, glms_vec3_maxv(low, glms_vec3_minv(point, high)));
}
