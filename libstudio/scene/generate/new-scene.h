/* Scenes to start building in. */
#pragma once

#include "base/progress.h"
#include "scene/scene.h"

typedef enum {
    STUDIO_GROUND_FLAT, /* Stone on bedrock, up to y = 0. */
    STUDIO_GROUND_NONE,
    STUDIO_GROUND_ROCK, /* The default geology, from top to bottom. */
    STUDIO_GROUND_CAVE,
} StudioGround;

/* Centred on the origin in x and z. Refuses a size past the limits, or too small for a cave. */
StudioScene *studio_scene_new_on(StudioGround ground, StudioPos size, StudioProgress *progress,
                                 GError **error);
