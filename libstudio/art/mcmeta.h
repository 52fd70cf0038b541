/* Minecraft's animation sidecar, NAME.png.mcmeta. The game ignores it. */
#pragma once

#include "art/image.h"

/* The length of the loop that the sidecar of `image_path` describes. Leaves *seconds alone when
 * there is no sidecar, or no animation in it. */
bool studio_mcmeta_read_loop(const char *image_path, const StudioImage *strip, double *seconds,
                             GError **error);
