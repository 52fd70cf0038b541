/* How the artist is looking at things. It is no part of undo, and no export to players carries it.
 */
#pragma once

#include "settings/client.h"
#include "settings/values.h"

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

/* A plain value, which assignment copies. Zeroed, it is the usual view. It holds the settings
 * below, and any of a client's that are marked `is_view`, such as the graphics tier. */
typedef struct {
    StudioValues values;
} StudioView;

const StudioClient *studio_view_get_client(const StudioView *view);

static inline bool studio_client_shows_channel(const StudioClient *client, StudioChannel channel)
{
    return client->channels >> channel & 1;
}

/* One view's settings from this file, with the client's settings of another. With NULL for the
 * first, those from this file are reset. */
StudioView studio_view_for_player_of(const StudioView *view, const StudioView *other);

extern const StudioGroup studio_view_group;
extern const StudioSetting *const studio_view_settings[];

extern const StudioSetting studio_view_client; /* Its choices are studio_clients(), in order. */
extern const StudioSetting studio_view_look;
extern const StudioSetting studio_view_time_of_day; /* Ask studio_scene_get_time_of_day(). */
extern const StudioSetting studio_view_channel;
extern const StudioSetting studio_view_water;
extern const StudioSetting studio_view_camera_light;
extern const StudioSetting studio_view_clay;
extern const StudioSetting studio_view_cutaway;
extern const StudioSetting studio_view_cutaway_depth;
