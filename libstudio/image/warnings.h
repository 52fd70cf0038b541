/* Translated sentences on whatever will surprise the artist when the game draws a piece of art. */
#pragma once

#include "image/artwork.h"

/* NULL if the file is a strip that Luanti cuts as the artist means it. */
char *studio_warn_of_shape(const StudioArtwork *artwork);

/* Shape and sidecar, and for lava its crust and alpha too. */
GStrv studio_artwork_warnings(const StudioArtwork *artwork, bool as_lava);
