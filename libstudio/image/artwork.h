/* An artist's tile or animation strip, cut into frames as Luanti does it.
 * Immutable and reference counted, so it can be shared between threads. */
#pragma once

#include "image/animation.h"
#include "image/image.h"

#define STUDIO_SIDECAR_SUFFIX ".mcmeta"

enum {
    STUDIO_ARTWORK_MAX_FRAME_SIDE = 16384 /* The largest texture that OpenGL 4.5 promises. */
};

typedef struct StudioArtwork {
    char *name;  /* The file's base name, UTF-8; never a path. */
    GBytes *png; /* The file as it was read, or made a still PNG. NULL in a derived copy. */
    int file_width, file_height;
    StudioImage *strip; /* The frames from top to bottom, however the file has them. */
    int frame_count;
    StudioImage *first_frame;
    StudioAnimation *animation; /* The sidecar's or the file's own, or NULL. */
    char *baked;                /* The settings that an export fitted into it, or NULL. */
    char *sidecar_problem;      /* Why a sidecar was of no use, or NULL. */
    _Atomic(struct StudioDerived *) derived; /* Private: see studio_artwork_derived(). */
} StudioArtwork;

/* `sidecar` is the text of NAME.mcmeta, or NULL. A bad one does not stop the image from loading.
 * An animated PNG or a GIF becomes a strip with its own timing, whatever the sidecar says. */
StudioArtwork *studio_artwork_decode(const char *name, GBytes *file, GBytes *sidecar,
                                     GError **error);

/* Makes an artwork again from its `png` and the sidecar of its timing, as a document stores them.
 */
StudioArtwork *studio_artwork_restore(const char *name, GBytes *file, GBytes *sidecar,
                                      GError **error);

/* Reads the sidecar too, if there is one. */
StudioArtwork *studio_artwork_load(const char *path, GError **error);

/* A vertical strip that no file holds yet. */
StudioArtwork *studio_artwork_new(const char *name, StudioImage *strip);

/* One frame with no name, which cannot be saved. */
StudioArtwork *studio_artwork_new_unsaved(StudioImage *frame);

/* The same with several frames, each under the one before. */
StudioArtwork *studio_artwork_new_frames(StudioImage *strip, int frame_count);

/* Refuses a frame that is too large to draw. */
bool studio_artwork_check_frame(int width, int height, GError **error);

/* Both accept NULL. */
StudioArtwork *studio_artwork_ref(StudioArtwork *artwork);
void studio_artwork_unref(StudioArtwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioArtwork, studio_artwork_unref)

StudioImage *studio_artwork_copy_frame(const StudioArtwork *artwork, int index);

/* The frame that Luanti shows at a time, when the whole strip lasts `loop_seconds`. */
int studio_artwork_frame_at(const StudioArtwork *artwork, double loop_seconds, double seconds);

/* By the artwork's own timing if it has any, and else as Luanti plays it. */
StudioMoment studio_artwork_moment(const StudioArtwork *artwork, double loop_seconds,
                                   double seconds);

/* What shows at that moment, scaled without filtering. */
StudioImage *studio_artwork_picture(const StudioArtwork *artwork, StudioMoment moment, int width,
                                    int height);

/* A copy with other pixels in as many frames. It cannot be saved. */
StudioArtwork *studio_artwork_derive(const StudioArtwork *artwork, StudioImage *strip);

/* The same, but with its frames counted afresh. */
StudioArtwork *studio_artwork_recut(const StudioArtwork *artwork, StudioImage *strip);

/* How to work something out from an artwork alone, such as a measurement or a smaller copy. What
 * `make` returns must not be NULL, and must not hold a reference to the artwork. */
typedef struct {
    gpointer (*make)(const StudioArtwork *artwork, gint64 variant);
    GDestroyNotify free;
} StudioDerivation;

/* Made on first use, once for each variant, and kept with the artwork. Borrowed from it. */
gpointer studio_artwork_derived(const StudioArtwork *artwork, const StudioDerivation *derivation,
                                gint64 variant);

/* How many frames both clients find in an image. */
static inline int studio_count_frames(int width, int height)
{
    return MAX(height / width, 1);
}
