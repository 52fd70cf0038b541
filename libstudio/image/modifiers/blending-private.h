/* How Luanti scales images and lays one over another. */
#pragma once

#include "image/modifiers/modifier-private.h"

/* Always a new image. */
StudioImage *studio_blend_scale(const StudioImage *image, int width, int height);

/* By the layer's alpha. What falls outside the image is cut off. */
void studio_blend_lay(StudioImage *image, const StudioImage *layer, int left, int top);

/* Scales whichever has fewer pixels, the step's image or the layer, to the other's size. Returns a
 * reference to the layer at that size, or NULL with the step's error set. */
StudioImage *studio_blend_match_sizes(StudioModifierStep *step, StudioImage *layer);

/* What "^" does with an image: matches the sizes, and lays it over the step's. */
bool studio_blend_cover(StudioModifierStep *step, StudioImage *layer);
