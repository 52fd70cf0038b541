/* What differs between the games. */
#pragma once

#include "settings/setting.h"

#include <studio/material.h>

typedef enum {
    STUDIO_PROFILE_MINETEST_GAME,
    STUDIO_PROFILE_MINECLONIA,
    STUDIO_PROFILE_VOXELIBRE,
} StudioProfileId;

enum {
    STUDIO_MAX_LIGHT_LEVEL = 14,
    STUDIO_LAVA_MIN_LIGHT_LEVEL = 6, /* A dimmer liquid is not lava. */
    STUDIO_SERVER_TILE_SIZE = 16,    /* The width of the games' own images. */
};

/* How long the strip of an ordinary block lasts. */
#define STUDIO_BLOCK_LOOP_SECONDS 2.0

struct StudioProfile {
    int lava_light_level;
    int lava_range;           /* Nodes that lava spreads from a source. */
    double lava_loop_seconds; /* Of the source strip. */
    double flowing_loop_seconds;
    int lava_source_frames; /* In the game's own strips. */
    int lava_flowing_frames;
};

const StudioProfile *studio_profile(StudioProfileId id);

extern const StudioGroup studio_game_group;
extern const StudioSetting studio_game_profile;

/* The brightness of a surface that glows at a light level, given its brightness at the highest. */
static inline float studio_emission_energy(float full, int light_level)
{
    const float share = (float)light_level / STUDIO_MAX_LIGHT_LEVEL;
    return full * share * share;
}
