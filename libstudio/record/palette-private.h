/* Reduces a picture to 256 colours. */
#pragma once

#include "image/image.h"

enum {
    STUDIO_PALETTE_COLORS = 256
};

/* Fills `colors`, and `indices` with one for each pixel. Alpha is ignored. A picture that has no
 * more colours than that keeps them exactly. Dithering suits smooth shades, and not pixel art. */
void studio_palette_reduce(const StudioImage *image, bool dithered,
                           StudioPixel colors[STUDIO_PALETTE_COLORS], uint8_t *indices);
