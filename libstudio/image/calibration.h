/* What the game measures in a frame of artwork. */
#pragma once

#include "image/image.h"

enum {
    STUDIO_CALIBRATION_GRID = 64
};

/* Luminance at or below `low` is all crust, at or above `high` all melt. */
typedef struct {
    float low, high; /* Linear luminance. */
    float strength;  /* 0–1: how much of the mask applies. */
} StudioCrust;

typedef struct {
    StudioCrust crust;
    vec3s lamp_color; /* sRGB, 0–1. */
} StudioCalibration;

/* The point samples that the crust is measured on: linear luminance, ascending. */
typedef struct {
    int count;
    float luminance[STUDIO_CALIBRATION_GRID * STUDIO_CALIBRATION_GRID];
} StudioSamples;

void studio_samples_take(StudioSamples *samples, const StudioImage *frame);
StudioCalibration studio_calibrate(const StudioImage *frame);

/* The share of crust, 0–1, at a luminance. */
float studio_crust_mask(StudioCrust crust, float luminance);

/* The upper end that the mask really uses: a range set upside down becomes a hard threshold. */
float studio_crust_top(StudioCrust crust);

/* The game's lamp colour, sRGB, for art of this mean colour. */
vec3s studio_lamp_color(StudioPixel mean);
