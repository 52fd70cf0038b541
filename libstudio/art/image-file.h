/* The image formats that Luanti loads: PNG, JPEG and TGA. */
#pragma once

#include "art/image.h"

typedef enum {
    STUDIO_FORMAT_NONE,
    STUDIO_FORMAT_PNG,
    STUDIO_FORMAT_JPEG,
    STUDIO_FORMAT_TGA,
} StudioImageFormat;

/* Goes by the file's signature; only TGA, which has none, goes by its name. */
StudioImageFormat studio_image_format(const char *name, GBytes *file);
StudioImage *studio_image_decode(const char *name, GBytes *file, GError **error);
