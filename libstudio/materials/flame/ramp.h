/* What Goanna measures in all the frames of a flame: the ramp from its cool tips to its hot core.
 */
#pragma once

#include "image/artwork.h"

#define STUDIO_FLAME_NARROW_RANGE 0.1f

typedef struct {
    float low, high; /* The linear luminance of the coolest and the hottest flame. */
    vec3s core, tip; /* The mean linear colour of the brightest sixth and the darkest quarter. */
    guint samples;   /* How many texels were measured. */
    bool measured;   /* If not, there were too few, and the rest are Goanna's defaults. */
} StudioFlameRamp;

typedef struct {
    float luminance; /* Linear. */
    StudioPixel pixel;
} StudioFlameSample;

/* The texels that the ramp is measured on: StudioFlameSample, from dark to bright. */
GArray *studio_flame_samples_take(const StudioArtwork *artwork);

/* Measured once for each artwork. */
StudioFlameRamp studio_flame_ramp(const StudioArtwork *artwork);

/* A linear colour at full brightness, as sRGB 0xRRGGBB. The shader uses no more of core and tip. */
uint32_t studio_flame_hue(vec3s color);

/* Whether the art is so even that the ramp magnifies small differences in it. */
static inline bool studio_flame_ramp_is_narrow(const StudioFlameRamp *ramp)
{
    return ramp->high - ramp->low < STUDIO_FLAME_NARROW_RANGE;
}

/* The core or the tip as the shader receives it. Goanna hands the linear mean to Godot as a colour,
 * and Godot decodes every colour from sRGB, so it is decoded twice. */
static inline vec3s studio_flame_shader_color(vec3s mean)
{
    return studio_color_decode(mean);
}
