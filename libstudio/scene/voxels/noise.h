/* Luanti's value noise, so that a mod's numbers mean the same here. Positions are Luanti's too. */
#pragma once

#include "scene/voxels/grid.h"

#include <stdint.h>

typedef struct {
    int dimensions; /* 2 reads x and y, with eased blending; 3 blends linearly. */
    int seed;
    int octaves;
    float persistence; /* Each octave's amplitude over that of the one before. */
    vec3s spread;      /* The size in nodes of the first octave's features. */
} StudioNoise;

/* The values at `count` positions along x. Each depends on its position alone. */
void studio_noise_row(const StudioNoise *noise, StudioPos start, int count, float *values);
float studio_noise_at(const StudioNoise *noise, StudioPos pos);

/* A hash of the position, from 0 up to 1. Unlike Luanti's lattice values, it shows no pattern
 * between neighbours. */
float studio_random_at(StudioPos pos, uint32_t seed);
