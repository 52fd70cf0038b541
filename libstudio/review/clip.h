/* Records a composition as it plays. Every frame is drawn at its exact time, however long that
 * takes, and is encoded before the next is drawn. */
#pragma once

#include "base/progress.h"
#include "render/compositor.h"

enum {
    STUDIO_CLIP_MAX_SECONDS = 600,
    STUDIO_CLIP_MAX_FPS = 120,
    STUDIO_GIF_MAX_FPS = 50, /* Browsers slow down a GIF that is any faster. */
};

typedef enum {
    STUDIO_CLIP_WEBP,
    STUDIO_CLIP_GIF,
    STUDIO_CLIP_FRAMES, /* A folder of frame-0001.png and so on. */
} StudioClipFormat;

typedef struct {
    StudioClipFormat format;
    double seconds;
    int fps;
    bool turntable; /* The camera goes once round its target. */
    bool loop;      /* The end fades into what comes just before the start. */
} StudioClip;

/* Refuses a length or rate past the limits. */
bool studio_clip_check(const StudioClip *clip, GError **error);

/* Starts at the composition's time. After a failure or a cancel, nothing has been written. */
bool studio_clip_record(StudioCompositor *compositor, const StudioComposition *composition,
                        const StudioClip *clip, const char *path, StudioProgress *progress,
                        GError **error);
