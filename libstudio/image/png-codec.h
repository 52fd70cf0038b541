/* PNG as Luanti reads it: every colour type and depth, with gAMA honoured and ICC ignored. */
#pragma once

#include "image/image.h"

#include <studio/image.h>

StudioImage *studio_png_decode(GBytes *png, GError **error);

/* The same with a line of ASCII in a text chunk, if `mark` is not NULL. */
GBytes *studio_png_encode_marked(const StudioImage *image, const char *mark);

/* That line from a PNG which has been decoded without error, or NULL. */
char *studio_png_read_mark(GBytes *png);
