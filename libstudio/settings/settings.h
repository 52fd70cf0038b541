/* The one table that describes every setting. Sliders, files, --set, uniforms and the reference
 * page are all made from it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    STUDIO_GAME_PROFILE,
    STUDIO_GAME_TIER,
    STUDIO_LAVA_CRUST_LOW,
    STUDIO_LAVA_CRUST_HIGH,
    STUDIO_LAVA_CRUST_STRENGTH,
    STUDIO_LAVA_CRUST_HEIGHT,
    STUDIO_LAVA_MELT_ROUGHNESS,
    STUDIO_LAVA_CRUST_ROUGHNESS,
    STUDIO_LAVA_FLOW_SPEED,
    STUDIO_LAVA_TEXTURE_SCALE,
    STUDIO_LAVA_EMISSION,
    STUDIO_LAVA_LIGHT_LEVEL,
    STUDIO_LAVA_TINT,
    STUDIO_LAMPS_ENABLED,
    STUDIO_LAMPS_ENERGY,
    STUDIO_LAMPS_HEIGHT,
    STUDIO_LAMPS_SPACING,
    STUDIO_LAMPS_SHADOWS,
    STUDIO_LAMPS_BUDGET,
    STUDIO_LAMPS_FLICKER,
    STUDIO_LAMPS_BOUNCE,
    STUDIO_NETHER_REFRACTION,
    STUDIO_NETHER_RIM,
    STUDIO_NETHER_TINT,
    STUDIO_END_PARALLAX_DEPTH,
    STUDIO_LAVA_PLAY_STRIP,
    STUDIO_VIEW_LOOK,
    STUDIO_VIEW_CHANNEL,
    STUDIO_VIEW_WATER,
    STUDIO_VIEW_CAMERA_LIGHT,
    STUDIO_VIEW_CLAY,
    STUDIO_VIEW_CUTAWAY,
    STUDIO_VIEW_CUTAWAY_DEPTH,
    STUDIO_SETTING_COUNT
} StudioSettingId;

typedef enum {
    STUDIO_LOOK_DAY,
    STUDIO_LOOK_NIGHT,
    STUDIO_LOOK_PLAIN,
} StudioLook;

typedef enum {
    STUDIO_CHANNEL_LIT,
    STUDIO_CHANNEL_CRUST,
    STUDIO_CHANNEL_HEIGHT,
    STUDIO_CHANNEL_EMISSION,
    STUDIO_CHANNEL_FLOW,
    STUDIO_CHANNEL_NORMAL,
    STUDIO_CHANNEL_LIGHT,
} StudioChannel;

typedef enum {
    STUDIO_WATER_CLEAR,
    STUDIO_WATER_LAKE,
    STUDIO_WATER_RIVER,
    STUDIO_WATER_SWAMP,
} StudioWaterKind;

/* A value of any type is held in a double. */
typedef enum {
    STUDIO_TYPE_NUMBER,
    STUDIO_TYPE_INTEGER,
    STUDIO_TYPE_SWITCH, /* 0 or 1. */
    STUDIO_TYPE_CHOICE, /* An index into the choices. */
    STUDIO_TYPE_COLOR,  /* sRGB 0xRRGGBB. */
} StudioType;

typedef enum {
    STUDIO_GROUP_GAME,
    STUDIO_GROUP_CRUST,
    STUDIO_GROUP_FLOW,
    STUDIO_GROUP_EMISSION,
    STUDIO_GROUP_LAMPS,
    STUDIO_GROUP_NETHER,
    STUDIO_GROUP_END,
    STUDIO_GROUP_BEYOND,
    STUDIO_GROUP_VIEW, /* How the material is looked at; changing these is not tuning. */
    STUDIO_GROUP_COUNT
} StudioGroup;

/* Sets of groups. */
enum {
    STUDIO_GROUPS_GAME = 1 << STUDIO_GROUP_GAME,
    STUDIO_GROUPS_VIEW = 1 << STUDIO_GROUP_VIEW,
    STUDIO_GROUPS_ALL = (1 << STUDIO_GROUP_COUNT) - 1,
    STUDIO_GROUPS_TUNING = STUDIO_GROUPS_ALL & ~STUDIO_GROUPS_GAME & ~STUDIO_GROUPS_VIEW,
};

/* The work that a change costs the renderer. Each level includes those before it. */
typedef enum {
    STUDIO_REDO_UNIFORMS,
    STUDIO_REDO_LIGHT,
    STUDIO_REDO_MESH,
} StudioRedo;

/* How a value can get into the unmodified game. */
typedef enum {
    STUDIO_REACH_NONE,
    STUDIO_REACH_PIXELS, /* Indirectly, by repainting the artwork. */
    STUDIO_REACH_SHADER, /* It is a uniform of the game's shader, which no pack can set. */
    STUDIO_REACH_SERVER,
    STUDIO_REACH_PLAYER,
} StudioReach;

typedef struct {
    const char *name;
    const char *label;
} StudioChoice;

/* Labels, units and help are untranslated: pass them to studio_setting_translate(). */
typedef struct {
    const char *key;
    const char *label;
    const char *help;
    const char *unit;            /* Or NULL. */
    const char *follows;         /* What the value follows until it is set; NULL if fixed. */
    const char *uniform;         /* The shader uniform that takes the value as it is, or NULL. */
    const StudioChoice *choices; /* Ends with a NULL name. */
    double initial;              /* The game's value, unless it follows something. */
    double min, max;             /* Of a number or integer. */
    int digits;                  /* Decimals worth showing. */
    StudioType type;
    StudioGroup group;
    StudioRedo redo;
    StudioReach reach;
    bool rare; /* Folded away in the window. */
} StudioSetting;

/* The index of the choice with this name, or −1. */
int studio_choice_find(const StudioChoice *choices, const char *name);

const StudioSetting *studio_setting(StudioSettingId id);
const char *studio_setting_translate(const char *text);

/* Both are translated. */
const char *studio_group_label(StudioGroup group);
const char *studio_reach_description(StudioReach reach);
