#include "scene/voxels/noise.h"

/* Luanti's hash of a lattice point, from −1 to 1. The constants are Luanti's. */
static float lattice(int x, int y, int z, uint32_t seed)
{
    uint32_t n =
        (1619 * (uint32_t)x + 31337 * (uint32_t)y + 52591 * (uint32_t)z + 1013 * seed) & INT32_MAX;
    n ^= n >> 13;
    n = (n * (60493 * n * n + 19990303) + 1376312589) & INT32_MAX;
    return 1 - (float)(int32_t)n / 0x1p30f;
}

/* A coordinate as its lattice point, and the weight of the next one. */
typedef struct {
    int cell;
    float weight;
} Place;

static Place locate(const StudioNoise *noise, int axis, int coordinate, float frequency)
{
    const float position = (float)coordinate / noise->spread.raw[axis] * frequency;
    const int cell = (int)position - (position < (float)(int)position);
    const float f = position - (float)cell;
    return (Place){cell, noise->dimensions == 2 ? f * f * f * (f * (6 * f - 15) + 10) : f};
}

static float blend_column(int x, Place y, Place z, uint32_t seed)
{
    float ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = studio_mix(lattice(x, y.cell, z.cell + i, seed),
                             lattice(x, y.cell + 1, z.cell + i, seed), y.weight);
    return studio_mix(ends[0], ends[1], z.weight);
}

void studio_noise_row(const StudioNoise *noise, StudioPos start, int count, float *values)
{
    for (int i = 0; i < count; i++)
        values[i] = 0;
    float amplitude = 1;
    for (int octave = 0; octave < noise->octaves; octave++) {
        const float frequency = (float)(1 << octave);
        const uint32_t seed = (uint32_t)noise->seed + (uint32_t)octave;
        const Place y = locate(noise, 1, start.y, frequency);
        const Place z = noise->dimensions == 2 ? (Place){0} : locate(noise, 2, start.z, frequency);
        int cell = INT32_MIN;
        float left = 0;
        float right = 0;
        for (int i = 0; i < count; i++) {
            const Place x = locate(noise, 0, start.x + i, frequency);
            if (x.cell != cell) {
                left = x.cell == cell + 1 ? right : blend_column(x.cell, y, z, seed);
                right = blend_column(x.cell + 1, y, z, seed);
                cell = x.cell;
            }
            values[i] += amplitude * studio_mix(left, right, x.weight);
        }
        amplitude *= noise->persistence;
    }
}

float studio_noise_at(const StudioNoise *noise, StudioPos pos)
{
    float value;
    studio_noise_row(noise, pos, 1, &value);
    return value;
}

float studio_random_at(StudioPos pos, uint32_t seed)
{
    uint32_t n = seed * 0x9e3779b9;
    for (int axis = 0; axis < 3; axis++) {
        n = (n ^ (uint32_t)pos.raw[axis]) * 0x85ebca6b;
        n = (n ^ n >> 15) * 0xc2b2ae35;
        n ^= n >> 16;
    }
    return (float)(n >> 8) / (1 << 24);
}
