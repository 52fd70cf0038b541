#include "settings/game.h"

#include "config.h"

#include <glib/gi18n-lib.h>

static const StudioChoice profiles[] = {
    [STUDIO_PROFILE_MINETEST_GAME] = {.name = "minetest_game", .label = N_("Minetest Game")},
    [STUDIO_PROFILE_MINECLONIA] = {.name = "mineclonia", .label = N_("Mineclonia")},
    [STUDIO_PROFILE_VOXELIBRE] = {.name = "voxelibre", .label = N_("VoxeLibre")},
    {0},
};

const StudioGroup studio_game_group = {
    .label = N_("Game"),
    .place = STUDIO_PLACE_GAME,
};

const StudioSetting studio_game_profile = {
    .key = "game.profile",
    .label = N_("Game"),
    .help = N_("The game on the server, which sets lava’s light level and how far it spreads"),
    .type = STUDIO_TYPE_CHOICE,
    .choices = profiles,
    .initial = STUDIO_PROFILE_MINETEST_GAME,
    .follows = N_("the pack"),
    .group = &studio_game_group,
    .redo = STUDIO_REDO_MESH,
    .delivery = STUDIO_DELIVERY_SERVER,
};

static const StudioProfile minetest_game = {
    .lava_light_level = 13,
    .lava_range = 8,
    .lava_loop_seconds = 3.0,
    .flowing_loop_seconds = 3.3,
    .lava_source_frames = 8,
    .lava_flowing_frames = 16,
};

/* Mineclonia and VoxeLibre, which share their liquids. */
static const StudioProfile mineclone = {
    .lava_light_level = 14,
    .lava_range = 3,
    .lava_loop_seconds = 3.0,
    .flowing_loop_seconds = 6.6,
    .lava_source_frames = 16,
    .lava_flowing_frames = 64,
};

const StudioProfile *studio_profile(StudioProfileId id)
{
    return id == STUDIO_PROFILE_MINETEST_GAME ? &minetest_game : &mineclone;
}
