/* Seeded noise for painting the built-in art and shaping the presets. */
#pragma once

#include <stdint.h>

/* From 0 to 1, for a lattice point. */
float noise_white(int x, int y, uint32_t seed);

/* Smooth, from 0 to 1, with features one unit wide. It repeats after so many units each way. */
float noise_smooth(float x, float y, int period_x, int period_y, uint32_t seed);

typedef struct {
    float border; /* The distance to the edge of the nearest cell, in units. */
    float shade;  /* From 0 to 1, the same all over a cell. */
} NoiseCell;

/* Irregular cells about one unit wide, repeating after `period` units. */
NoiseCell noise_cells(float x, float y, int period, uint32_t seed);
