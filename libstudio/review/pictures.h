/* Ways to give a check its picture. Each replaces any that it has. */
#pragma once

#include "review/check.h"

enum {
    STUDIO_CHECK_TILE_SIDE = 152 /* Of each picture of a pair. */
};

/* Up to eight frames, spread over the strip. */
void studio_check_show_frames(StudioCheck *check, const StudioArtwork *artwork);

/* The first frame, repeated as a tile. */
void studio_check_show_repeated(StudioCheck *check, const StudioArtwork *artwork);

/* Two squares side by side, such as studio_check_draw_tile() makes of a first frame. */
void studio_check_show_pair(StudioCheck *check, const StudioImage *left, const StudioImage *right);
StudioImage *studio_check_draw_tile(const StudioArtwork *artwork);

/* The left half of one probe's picture and the right half of another's. */
void studio_check_show_halves(StudioCheck *check, const StudioImage *left,
                              const StudioImage *right);
