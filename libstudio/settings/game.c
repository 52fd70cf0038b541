#include "settings/game.h"

#include <limits.h>
#include <math.h>

const StudioProfile *studio_profile(StudioProfileId id)
{
    static const StudioProfile profiles[] = {
        [STUDIO_PROFILE_MINETEST_GAME] = {13, 8, 3.0, 3.3, 8, 16},
        [STUDIO_PROFILE_MINECLONIA] = {14, 3, 3.0, 6.6, 16, 64},
        [STUDIO_PROFILE_VOXELIBRE] = {14, 3, 3.0, 6.6, 16, 64},
    };
    return &profiles[id];
}

const StudioTier *studio_tier(StudioTierId id)
{
    static const StudioTier tiers[] = {
        [STUDIO_TIER_FULL] = {INT_MAX, STUDIO_MAX_LAMPS, STUDIO_MAX_LAMPS, INFINITY},
        [STUDIO_TIER_LOWEST] = {8, 24, 0, 16},
        [STUDIO_TIER_LOW] = {8, 32, 0, 24},
        [STUDIO_TIER_MEDIUM] = {16, 48, 0, 32},
        [STUDIO_TIER_HIGH] = {16, 64, 8, 48},
        [STUDIO_TIER_ULTRA] = {32, 256, 48, 64},
    };
    return &tiers[id];
}
