/* Reads a GIF as a strip. */
#pragma once

#include "image/animation.h"
#include "image/image.h"

/* Sets *animation, for g_free(), if there are several frames. */
StudioImage *studio_gif_decode(GBytes *file, StudioAnimation **animation, GError **error);

/* The pixels in all its frames, or 0 if it cannot be read. */
uint64_t studio_gif_measure(GBytes *file);
