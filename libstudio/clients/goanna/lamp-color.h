/* The colour that Goanna gives to a glowing block's lamp, in sRGB from 0 to 1. */
#pragma once

#include "image/artwork.h"

/* For art of this mean colour. */
vec3s studio_lamp_color(StudioPixel mean);

/* From the first frame, measured once. */
vec3s studio_artwork_lamp_color(const StudioArtwork *artwork);
