/* The image formats that Luanti loads: PNG, JPEG and TGA; and GIF, which paint programs save. */
#pragma once

#include "image/animation.h"
#include "image/image.h"

typedef enum {
    STUDIO_FORMAT_NONE,
    STUDIO_FORMAT_PNG,
    STUDIO_FORMAT_JPEG,
    STUDIO_FORMAT_TGA,
    STUDIO_FORMAT_GIF,
} StudioImageFormat;

/* Goes by the file's signature; only TGA, which has none, goes by its name. */
StudioImageFormat studio_image_format(const char *name, GBytes *file);

/* The pixels in all of a file's frames, from its headers alone; 0 if those cannot be read. */
uint64_t studio_image_measure(const char *name, GBytes *file);

/* An animated PNG gives only its still image, as in Luanti. A GIF gives its frames, stacked. */
StudioImage *studio_image_decode(const char *name, GBytes *file, GError **error);

/* Stacks the frames of either, and then sets *animation, for g_free(), to their timing. */
StudioImage *studio_image_decode_frames(const char *name, GBytes *file, StudioAnimation **animation,
                                        GError **error);
