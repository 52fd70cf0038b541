/* The project's own art, by a name such as "lava-rocky" or "basalt", which must exist. */
#pragma once

#include "image/artwork.h"

/* Decoded on first use, and kept for as long as the program runs. Any thread may ask. */
StudioArtwork *studio_builtin_art(const char *name);

/* Whether the artwork was read from the same bytes, wherever they were stored. */
bool studio_artwork_is_builtin(const StudioArtwork *artwork, const char *name);
