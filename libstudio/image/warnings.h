/* Translated sentences on whatever will surprise the artist when a client draws a piece of art. */
#pragma once

#include "image/artwork.h"

/* NULL if the file is a strip that Luanti cuts as the artist means it. */
char *studio_warn_of_shape(const StudioArtwork *artwork);

/* What holds for any role: its shape and its sidecar. */
GStrv studio_artwork_warnings(const StudioArtwork *artwork);
