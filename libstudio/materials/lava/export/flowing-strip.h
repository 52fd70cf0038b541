/* Stands in for the flowing strip, where the artist gave none. */
#pragma once

#include "image/image.h"

/* A strip in which the first frame of another moves down, and is back in place after a loop. */
StudioImage *studio_strip_scroll(const StudioImage *strip, double loop_seconds);
