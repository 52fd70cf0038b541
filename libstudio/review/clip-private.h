/* Between a clip's frames and the formats that hold them. */
#pragma once

#include "review/clip.h"

/* The frames of a clip, drawn on demand. */
typedef struct {
    StudioCompositor *compositor;
    const StudioComposition *composition;
    const StudioClip *clip;
    StudioProgress *progress;
    int count;
    StudioLampPool *pools; /* One a pane, stepped by each frame. */
} StudioReel;

StudioImage *studio_reel_draw(const StudioReel *reel, int index, GError **error);

/* When a frame begins, rounded to units of which a second has `per_second`. */
int studio_reel_time(const StudioReel *reel, int index, int per_second);

bool studio_reel_write_webp(const StudioReel *reel, const char *path, GError **error);
bool studio_reel_write_gif(const StudioReel *reel, const char *path, GError **error);
