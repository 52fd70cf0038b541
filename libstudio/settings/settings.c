#include "settings/settings.h"

#include "config.h"
#include "settings/game.h"

#include <glib/gi18n-lib.h>

static const StudioChoice profiles[] = {
    [STUDIO_PROFILE_MINETEST_GAME] = {"minetest_game", N_("Minetest Game")},
    [STUDIO_PROFILE_MINECLONIA] = {"mineclonia", N_("Mineclonia")},
    [STUDIO_PROFILE_VOXELIBRE] = {"voxelibre", N_("VoxeLibre")},
    {0},
};

static const StudioChoice tiers[] = {
    [STUDIO_TIER_FULL] = {"full", N_("Full")},
    [STUDIO_TIER_LOWEST] = {"lowest", N_("Lowest")},
    [STUDIO_TIER_LOW] = {"low", N_("Low")},
    [STUDIO_TIER_MEDIUM] = {"medium", N_("Medium")},
    [STUDIO_TIER_HIGH] = {"high", N_("High")},
    [STUDIO_TIER_ULTRA] = {"ultra", N_("Ultra")},
    {0},
};

static const StudioChoice looks[] = {
    [STUDIO_LOOK_DAY] = {"day", N_("Day")},
    [STUDIO_LOOK_NIGHT] = {"night", N_("Night")},
    [STUDIO_LOOK_PLAIN] = {"plain", N_("Plain")},
    {0},
};

static const StudioChoice channels[] = {
    [STUDIO_CHANNEL_LIT] = {"lit", N_("Lit")},
    [STUDIO_CHANNEL_CRUST] = {"crust", N_("Crust")},
    [STUDIO_CHANNEL_HEIGHT] = {"height", N_("Height")},
    [STUDIO_CHANNEL_EMISSION] = {"emission", N_("Emission")},
    [STUDIO_CHANNEL_FLOW] = {"flow", N_("Flow")},
    [STUDIO_CHANNEL_NORMAL] = {"normal", N_("Normal")},
    [STUDIO_CHANNEL_LIGHT] = {"light", N_("Light")},
    {0},
};

/* After the first, by axis. */
static const StudioChoice cutaways[] = {
    {"none", N_("Nothing")},
    {"right", N_("Right")},
    {"top", N_("Top")},
    {"front", N_("Front")},
    {0},
};

static const StudioChoice waters[] = {
    [STUDIO_WATER_CLEAR] = {"clear", N_("Clear")},
    [STUDIO_WATER_LAKE] = {"lake", N_("Lake")},
    [STUDIO_WATER_RIVER] = {"river", N_("River")},
    [STUDIO_WATER_SWAMP] = {"swamp", N_("Swamp")},
    {0},
};

/* clang-format off */
static const StudioSetting settings[STUDIO_SETTING_COUNT] = {
    [STUDIO_GAME_PROFILE] = {
        .key = "game.profile", .label = N_("Game"),
        .help = N_("The game on the server, which sets lava’s light level and how far it spreads"),
        .type = STUDIO_TYPE_CHOICE, .choices = profiles, .initial = STUDIO_PROFILE_MINETEST_GAME,
        .follows = N_("the pack"),
        .group = STUDIO_GROUP_GAME, .redo = STUDIO_REDO_MESH, .reach = STUDIO_REACH_SERVER,
    },
    [STUDIO_GAME_TIER] = {
        .key = "game.tier", .label = N_("Graphics tier"),
        .help = N_("Applies a tier’s limits on art size, lamps and shadows; Full has none"),
        .type = STUDIO_TYPE_CHOICE, .choices = tiers, .initial = STUDIO_TIER_FULL,
        .group = STUDIO_GROUP_GAME, .redo = STUDIO_REDO_LIGHT, .reach = STUDIO_REACH_PLAYER,
    },
    [STUDIO_LAVA_CRUST_LOW] = {
        .key = "lava.crust_low", .label = N_("Solid below"), .unit = N_("luminance"),
        .help = N_("Artwork darker than this is all crust"),
        .max = 1, .digits = 3, .follows = N_("the artwork"),
        .group = STUDIO_GROUP_CRUST, .reach = STUDIO_REACH_PIXELS,
    },
    [STUDIO_LAVA_CRUST_HIGH] = {
        .key = "lava.crust_high", .label = N_("Molten above"), .unit = N_("luminance"),
        .help = N_("Artwork brighter than this is all melt"),
        .max = 1, .digits = 3, .follows = N_("the artwork"),
        .group = STUDIO_GROUP_CRUST, .reach = STUDIO_REACH_PIXELS,
    },
    [STUDIO_LAVA_CRUST_STRENGTH] = {
        .key = "lava.crust_strength", .label = N_("Strength"), .unit = N_("×"),
        .help = N_("How fully dark artwork turns into raised rock that does not glow"),
        .max = 1, .digits = 2, .follows = N_("the artwork"), .uniform = "crust_strength",
        .group = STUDIO_GROUP_CRUST, .reach = STUDIO_REACH_PIXELS,
    },
    [STUDIO_LAVA_CRUST_HEIGHT] = {
        .key = "lava.crust_height", .label = N_("Height"), .unit = N_("nodes"),
        .help = N_("How far the crust stands above the melt"),
        .initial = 0.14, .max = 0.3, .digits = 3, .uniform = "crust_height",
        .group = STUDIO_GROUP_CRUST, .reach = STUDIO_REACH_SHADER,
    },
    [STUDIO_LAVA_MELT_ROUGHNESS] = {
        .key = "lava.melt_roughness", .label = N_("Melt roughness"), .unit = N_("of 1"),
        .help = N_("Lower values give the melt a sheen under the sun and torches"),
        .initial = 0.72, .min = 0.3, .max = 1, .digits = 2, .uniform = "melt_roughness",
        .group = STUDIO_GROUP_CRUST, .rare = true,
    },
    [STUDIO_LAVA_CRUST_ROUGHNESS] = {
        .key = "lava.crust_roughness", .label = N_("Crust roughness"), .unit = N_("of 1"),
        .help = N_("Lower values give the crust a sheen under the sun and torches"),
        .initial = 0.96, .min = 0.3, .max = 1, .digits = 2, .uniform = "crust_roughness",
        .group = STUDIO_GROUP_CRUST, .rare = true,
    },
    [STUDIO_LAVA_FLOW_SPEED] = {
        .key = "lava.flow_speed", .label = N_("Speed"), .unit = N_("nodes/s"),
        .help = N_("How fast the artwork travels where the lava runs hardest"),
        .initial = 0.32, .max = 1, .digits = 2, .uniform = "flow_speed",
        .group = STUDIO_GROUP_FLOW, .reach = STUDIO_REACH_SHADER,
    },
    [STUDIO_LAVA_TEXTURE_SCALE] = {
        .key = "lava.texture_scale", .label = N_("Texture scale"), .unit = N_("per node"),
        .help = N_("How many times the artwork repeats across one node"),
        .initial = 0.65, .min = 0.25, .max = 2, .digits = 2, .uniform = "texture_scale",
        .group = STUDIO_GROUP_FLOW, .reach = STUDIO_REACH_PIXELS,
    },
    [STUDIO_LAVA_EMISSION] = {
        .key = "lava.emission", .label = N_("Glow"), .unit = N_("×"),
        .help = N_("The brightness of the melt; it is multiplied by (light level / 14)²"),
        .initial = 4.8, .max = 8, .digits = 2,
        .group = STUDIO_GROUP_EMISSION, .reach = STUDIO_REACH_PIXELS,
    },
    [STUDIO_LAVA_LIGHT_LEVEL] = {
        .key = "lava.light_level", .label = N_("Light level"), .unit = N_("of 14"),
        .help = N_("Moves glow, lamp energy and lamp range together; under 6 the liquid is not lava"),
        .type = STUDIO_TYPE_INTEGER, .max = STUDIO_MAX_LIGHT_LEVEL,
        .follows = N_("the game profile"),
        .group = STUDIO_GROUP_EMISSION, .redo = STUDIO_REDO_MESH, .reach = STUDIO_REACH_PIXELS,
    },
    [STUDIO_LAVA_TINT] = {
        .key = "lava.tint", .label = N_("Tint"),
        .help = N_("Multiplies the surface’s colour; the crust mask and the lamps ignore it"),
        .type = STUDIO_TYPE_COLOR, .initial = 0xffffff, .uniform = "lava_tint",
        .group = STUDIO_GROUP_EMISSION, .reach = STUDIO_REACH_PIXELS, .rare = true,
    },
    [STUDIO_LAMPS_ENABLED] = {
        .key = "lamps.enabled", .label = N_("Cast light"),
        .help = N_("Glowing blocks light their surroundings through point lamps"),
        .type = STUDIO_TYPE_SWITCH, .initial = true,
        .group = STUDIO_GROUP_LAMPS, .redo = STUDIO_REDO_LIGHT,
    },
    [STUDIO_LAMPS_ENERGY] = {
        .key = "lamps.energy", .label = N_("Energy"), .unit = N_("×"),
        .help = N_("The strength of a liquid’s lamps, relative to an ordinary lamp"),
        .initial = 2.5, .max = 8, .digits = 2,
        .group = STUDIO_GROUP_LAMPS,
    },
    [STUDIO_LAMPS_HEIGHT] = {
        .key = "lamps.height", .label = N_("Height"), .unit = N_("nodes"),
        .help = N_("How far a lamp stands above the centre of its liquid cell"),
        .initial = 1.15, .min = 0.5, .max = 3, .digits = 2,
        .group = STUDIO_GROUP_LAMPS, .redo = STUDIO_REDO_LIGHT,
    },
    [STUDIO_LAMPS_SPACING] = {
        .key = "lamps.spacing", .label = N_("Spacing"), .unit = N_("nodes"),
        .help = N_("The least distance between two liquid lamps"),
        .initial = 3.5, .min = 1, .max = 8, .digits = 1,
        .group = STUDIO_GROUP_LAMPS, .redo = STUDIO_REDO_LIGHT,
    },
    [STUDIO_LAMPS_SHADOWS] = {
        .key = "lamps.shadows", .label = N_("Shadows"),
        .help = N_("Solid blocks stop lamp light; the game does this only on High and Ultra"),
        .type = STUDIO_TYPE_SWITCH, .initial = true,
        .group = STUDIO_GROUP_LAMPS, .redo = STUDIO_REDO_LIGHT, .reach = STUDIO_REACH_PLAYER,
        .rare = true,
    },
    [STUDIO_LAMPS_BUDGET] = {
        .key = "lamps.budget", .label = N_("Budget"), .unit = N_("lamps"),
        .help = N_("How many lamps shine at once, nearest first; a graphics tier sets its own"),
        .type = STUDIO_TYPE_INTEGER, .initial = 48, .min = 1, .max = STUDIO_MAX_LAMPS,
        .group = STUDIO_GROUP_LAMPS, .reach = STUDIO_REACH_PLAYER, .rare = true,
    },
    [STUDIO_LAMPS_FLICKER] = {
        .key = "lamps.flicker", .label = N_("Flicker"), .unit = N_("×"),
        .help = N_("How much the lamps waver; the Plain look has no flicker"),
        .initial = 1, .max = 4, .digits = 1,
        .group = STUDIO_GROUP_LAMPS, .rare = true,
    },
    [STUDIO_LAMPS_BOUNCE] = {
        .key = "lamps.bounce", .label = N_("Bounce"), .unit = N_("of 1"),
        .help = N_("How much of their light the brightest faces pass on; the game has no such bounce"),
        .max = 1, .digits = 2,
        .group = STUDIO_GROUP_LAMPS, .rare = true,
    },
    [STUDIO_NETHER_REFRACTION] = {
        .key = "nether.refraction", .label = N_("Refraction"), .unit = N_("of the view"),
        .help = N_("How far the sheet bends what is seen through it"),
        .initial = 0.014, .max = 0.05, .digits = 3, .uniform = "refraction",
        .group = STUDIO_GROUP_NETHER, .reach = STUDIO_REACH_SHADER,
    },
    [STUDIO_NETHER_RIM] = {
        .key = "nether.rim", .label = N_("Rim"), .unit = N_("×"),
        .help = N_("The brightness of the pulsing edge where the sheet meets its frame"),
        .initial = 1, .max = 4, .digits = 2, .uniform = "rim_strength",
        .group = STUDIO_GROUP_NETHER,
    },
    [STUDIO_NETHER_TINT] = {
        .key = "nether.tint", .label = N_("Tint"), .unit = N_("of 1"),
        .help = N_("How much of the sheet’s colour is the artwork’s; the rest is the game’s violet"),
        .initial = 0.18, .max = 1, .digits = 2, .uniform = "artwork_share",
        .group = STUDIO_GROUP_NETHER,
    },
    [STUDIO_END_PARALLAX_DEPTH] = {
        .key = "end.parallax_depth", .label = N_("Parallax depth"), .unit = N_("×"),
        .help = N_("How far under the sheet the planes of stars seem to lie"),
        .initial = 2.8, .max = 6, .digits = 2, .uniform = "parallax_depth",
        .group = STUDIO_GROUP_END, .reach = STUDIO_REACH_SHADER,
    },
    [STUDIO_LAVA_PLAY_STRIP] = {
        .key = "lava.play_strip", .label = N_("Play the whole strip"),
        .help = N_("Plays every frame on the lava, where the game draws only the first"),
        .type = STUDIO_TYPE_SWITCH,
        .group = STUDIO_GROUP_BEYOND,
    },
    [STUDIO_VIEW_LOOK] = {
        .key = "view.look", .label = N_("Look"),
        .help = N_("Day and Night add sky, glow and grading; Plain is the material and its lamps alone"),
        .type = STUDIO_TYPE_CHOICE, .choices = looks, .initial = STUDIO_LOOK_NIGHT,
        .follows = N_("the scene"), .group = STUDIO_GROUP_VIEW,
    },
    [STUDIO_VIEW_CHANNEL] = {
        .key = "view.channel", .label = N_("Channel"),
        .help = N_("Shows one ingredient of the picture by itself"),
        .type = STUDIO_TYPE_CHOICE, .choices = channels, .initial = STUDIO_CHANNEL_LIT,
        .group = STUDIO_GROUP_VIEW,
    },
    [STUDIO_VIEW_WATER] = {
        .key = "view.water", .label = N_("Water"),
        .help = N_("The kind of water that a submerged camera looks through"),
        .type = STUDIO_TYPE_CHOICE, .choices = waters, .initial = STUDIO_WATER_CLEAR,
        .group = STUDIO_GROUP_VIEW,
    },
    [STUDIO_VIEW_CAMERA_LIGHT] = {
        .key = "view.camera_light", .label = N_("Camera light"),
        .help = N_("The light that the game’s player carries"),
        .type = STUDIO_TYPE_SWITCH,
        .group = STUDIO_GROUP_VIEW, .reach = STUDIO_REACH_PLAYER,
    },
    [STUDIO_VIEW_CLAY] = {
        .key = "view.clay", .label = N_("Clay"),
        .help = N_("Solid blocks become matt grey, and glass and water are hidden"),
        .type = STUDIO_TYPE_SWITCH,
        .group = STUDIO_GROUP_VIEW,
    },
    [STUDIO_VIEW_CUTAWAY] = {
        .key = "view.cutaway", .label = N_("Cut away"),
        .help = N_("Hides one side of the scene, lamps and all, to show the strata"),
        .type = STUDIO_TYPE_CHOICE, .choices = cutaways,
        .group = STUDIO_GROUP_VIEW,
    },
    [STUDIO_VIEW_CUTAWAY_DEPTH] = {
        .key = "view.cutaway_depth", .label = N_("Cut depth"), .unit = N_("of 1"),
        .help = N_("How much of the scene is cut away"),
        .initial = 0.5, .max = 1, .digits = 2,
        .group = STUDIO_GROUP_VIEW,
    },
};
/* clang-format on */

int studio_choice_find(const StudioChoice *choices, const char *name)
{
    for (int i = 0; choices[i].name; i++)
        if (g_str_equal(choices[i].name, name))
            return i;
    return -1;
}

const StudioSetting *studio_setting(StudioSettingId id)
{
    g_assert(id < STUDIO_SETTING_COUNT);
    return &settings[id];
}

const char *studio_setting_translate(const char *text)
{
    return _(text);
}

const char *studio_group_label(StudioGroup group)
{
    static const char *const labels[STUDIO_GROUP_COUNT] = {
        [STUDIO_GROUP_GAME] = N_("Game"),      [STUDIO_GROUP_CRUST] = N_("Crust"),
        [STUDIO_GROUP_FLOW] = N_("Flow"),      [STUDIO_GROUP_EMISSION] = N_("Emission"),
        [STUDIO_GROUP_LAMPS] = N_("Lamps"),    [STUDIO_GROUP_NETHER] = N_("Nether Portal"),
        [STUDIO_GROUP_END] = N_("End Portal"), [STUDIO_GROUP_BEYOND] = N_("Beyond the Game"),
        [STUDIO_GROUP_VIEW] = N_("View"),
    };
    return _(labels[group]);
}

const char *studio_reach_description(StudioReach reach)
{
    static const char *const descriptions[] = {
        [STUDIO_REACH_NONE] = N_("Preview only"),
        [STUDIO_REACH_PIXELS] = N_("Approximately, in an exported pack’s pixels"),
        [STUDIO_REACH_SHADER] = N_("Only by editing the game’s shader"),
        [STUDIO_REACH_SERVER] = N_("Set by the server"),
        [STUDIO_REACH_PLAYER] = N_("Set by the player"),
    };
    return _(descriptions[reach]);
}
