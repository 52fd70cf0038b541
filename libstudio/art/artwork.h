/* An artist's tile or animation strip, cut into frames and measured as the game does it.
 * Immutable and reference counted, so it can be shared between threads. */
#pragma once

#include "art/calibration.h"

enum {
    STUDIO_ARTWORK_MAX_FRAME_SIDE = 16384 /* The largest texture that OpenGL 4.5 promises. */
};

typedef struct {
    char *name;  /* The file's base name, UTF-8; never a path. */
    GBytes *png; /* The file as it was read. NULL in a reduced copy. */
    StudioImage *strip;
    int frame_count;
    StudioImage *first_frame;
    StudioCalibration calibration; /* Of the first frame. */
} StudioArtwork;

StudioArtwork *studio_artwork_decode(const char *name, GBytes *png, GError **error);
StudioArtwork *studio_artwork_load(const char *path, GError **error);

/* The project's own art, by a name such as "lava-rocky" or "basalt", which must exist. */
StudioArtwork *studio_artwork_new_builtin(const char *name);

/* Both accept NULL. */
StudioArtwork *studio_artwork_ref(StudioArtwork *artwork);
void studio_artwork_unref(StudioArtwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioArtwork, studio_artwork_unref)

StudioImage *studio_artwork_copy_frame(const StudioArtwork *artwork, int index);

/* The frame that Luanti shows at a time, when the whole strip lasts `loop_seconds`. */
int studio_artwork_frame_at(const StudioArtwork *artwork, double loop_seconds, double seconds);

/* What the game keeps of art that is more than `cap` times the size of the server's own image.
 * Smaller art comes back as a new reference to itself. */
StudioArtwork *studio_artwork_reduce(StudioArtwork *artwork, int server_width, int server_height,
                                     int cap);

/* Translated sentences on whatever will surprise the artist when the game draws this as lava. */
GStrv studio_artwork_lava_warnings(const StudioArtwork *artwork);
