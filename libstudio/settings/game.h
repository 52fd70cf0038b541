/* What differs between the games that Goanna joins, and between its graphics tiers. */
#pragma once

typedef enum {
    STUDIO_PROFILE_MINETEST_GAME,
    STUDIO_PROFILE_MINECLONIA,
    STUDIO_PROFILE_VOXELIBRE,
} StudioProfileId;

typedef enum {
    STUDIO_TIER_FULL, /* Not one of the game's: nothing is reduced or capped. */
    STUDIO_TIER_LOWEST,
    STUDIO_TIER_LOW,
    STUDIO_TIER_MEDIUM,
    STUDIO_TIER_HIGH,
    STUDIO_TIER_ULTRA,
} StudioTierId;

/* What the game picks on a graphics card. */
#define STUDIO_USUAL_TIER STUDIO_TIER_MEDIUM

enum {
    STUDIO_MAX_LIGHT_LEVEL = 14,
    STUDIO_LAVA_MIN_LIGHT_LEVEL = 6, /* A dimmer liquid does not get the lava material. */
    STUDIO_MAX_LAMPS = 256,
    STUDIO_SERVER_TILE_SIZE = 16,
    STUDIO_SERVER_PORTAL_FRAMES = 8,
};

/* How long each portal's strip lasts, whatever its number of frames. */
#define STUDIO_NETHER_LOOP_SECONDS 1.25
#define STUDIO_END_LOOP_SECONDS 1.0
#define STUDIO_END_UNDERSIDE_LOOP_SECONDS 6.0
#define STUDIO_BLOCK_LOOP_SECONDS 2.0

typedef struct {
    int lava_light_level;
    int lava_range;           /* Nodes that lava spreads from a source. */
    double lava_loop_seconds; /* Of the source strip. */
    double flowing_loop_seconds;
    int lava_source_frames; /* In the server's own strips. */
    int lava_flowing_frames;
} StudioProfile;

typedef struct {
    int size_cap; /* Art is reduced to this many times the size of the server's image. */
    int lamp_pool;
    int shadow_lamps;
    float shadow_distance; /* Nodes from the camera. */
} StudioTier;

const StudioProfile *studio_profile(StudioProfileId id);
const StudioTier *studio_tier(StudioTierId id);

/* The brightness of a surface that glows at a light level, given its brightness at the highest. */
static inline float studio_emission_energy(float full, int light_level)
{
    const float share = (float)light_level / STUDIO_MAX_LIGHT_LEVEL;
    return full * share * share;
}
