/* Between a clip's frames and the formats that hold them. */
#pragma once

#include "base/door.h"
#include "image/image.h"

/* How far a clip has come. */
typedef struct {
    StudioDoor *door;
    int index, count; /* The frame at hand, from 0, and how many there will be. */
    int ticks;        /* How long that frame shows. */
    bool is_pixel_art;
    void *state; /* The encoder's own. NULL at first. */
} StudioEncoding;

/* Sends each frame through the door as it comes. The first opens the file, and the last ends it. */
typedef struct {
    int ticks_a_second;
    bool (*add)(StudioEncoding *encoding, const StudioImage *picture, GError **error);
    GDestroyNotify free_state;
} StudioEncoder;

extern const StudioEncoder studio_webp_encoder;
extern const StudioEncoder studio_gif_encoder;
extern const StudioEncoder studio_frames_encoder;
