/* Plain art for where there is none. Both last as long as the program. */
#pragma once

#include "image/artwork.h"

/* A question mark on a grey square, which nobody could take for a pack's work. */
StudioArtwork *studio_stand_in_art(void);

/* One transparent pixel. */
StudioArtwork *studio_blank_art(void);
