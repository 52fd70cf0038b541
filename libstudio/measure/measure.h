/* Figures from finished pictures, in display sRGB. Two pictures must be of one size. */
#pragma once

#include "image/image.h"

/* Goanna's test: the summed RGB difference, each from 0 to 1, exceeds 0.08. */
bool studio_pixels_differ(StudioPixel a, StudioPixel b);
int studio_count_differing(const StudioImage *a, const StudioImage *b);

/* Channel by channel, and opaque. */
StudioImage *studio_image_difference(const StudioImage *a, const StudioImage *b);

/* Over all channels, out of 255. */
double studio_mean_error(const StudioImage *a, const StudioImage *b);

/* From 0 to 255, over the middle of the picture: a share of its width and height. */
vec3s studio_mean_color(const StudioImage *picture, float share);
