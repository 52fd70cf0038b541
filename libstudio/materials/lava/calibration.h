/* What Goanna measures in the first frame of lava. */
#pragma once

#include "image/artwork.h"

enum {
    STUDIO_CALIBRATION_GRID = 64
};

/* Luminance at or below `low` is all crust, at or above `high` all melt. */
typedef struct {
    float low, high; /* Linear luminance. */
    float strength;  /* 0–1: how much of the mask applies. */
} StudioCrust;

/* The point samples that the crust is measured on: linear luminance, ascending. */
typedef struct {
    int count;
    float luminance[STUDIO_CALIBRATION_GRID * STUDIO_CALIBRATION_GRID];
} StudioSamples;

void studio_samples_take(StudioSamples *samples, const StudioImage *frame);

StudioCrust studio_crust_measure(const StudioImage *frame);

/* The same for an artwork's first frame, measured once. */
StudioCrust studio_artwork_crust(const StudioArtwork *artwork);

/* The share of crust, 0–1, at a luminance. */
float studio_crust_mask(StudioCrust crust, float luminance);

/* The upper end that the mask really uses: a range set upside down becomes a hard threshold. */
float studio_crust_top(StudioCrust crust);
