/* Cuts a tile's image into the frames of its animation, as Luanti does. */
#pragma once

#include "image/artwork.h"
#include "node/node.h"

/* What is left over at the right or the bottom is dropped. The artwork cannot be saved. */
StudioArtwork *studio_tile_cut_frames(StudioImage *image, const StudioTileAnimation *animation,
                                      GError **error);
