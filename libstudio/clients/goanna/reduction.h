/* What Goanna keeps of large art. */
#pragma once

#include "settings/material.h"

/* Art that is more than `cap` times the size of the game's own strip of so many frames is shrunk to
 * that. The result is borrowed from the artwork, and smaller art comes back itself. */
StudioArtwork *studio_goanna_reduce(StudioArtwork *artwork, int server_frames, int cap);
