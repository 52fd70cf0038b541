/* Counts of the texels in a fire's art that Goanna draws in a way its painter may not expect. */
#pragma once

#include "image/artwork.h"

typedef struct {
    bool is_blank; /* Every texel is wholly clear. */

    /* Shares, from 0 to 1, of the other texels in all the frames. */
    double faint; /* With so little alpha that close up they have a halo and no body. */
    double sooty; /* With a body, but too dark to glow, however hot they count as. */
} StudioFlameCensus;

/* Past these shares, it shows in the flame. */
#define STUDIO_FLAME_MOST_FAINT 0.25
#define STUDIO_FLAME_MOST_SOOTY 0.1

/* Taken once for each artwork. */
StudioFlameCensus studio_flame_census(const StudioArtwork *artwork);
