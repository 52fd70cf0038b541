/* One image of a texture library, and the file that it was read from. The library owns it, and it
 * never changes once it is read, so any thread may look at it. */
#pragma once

#include "image/artwork.h"
#include "pack/pack.h"

#include <stdatomic.h>

enum {
    STUDIO_LIBRARY_MAX_MEGAPIXELS = 320 /* Of all the images that a library has read. */
};

typedef struct {
    char *path; /* Of the lone file, or in the pack or game; NULL if there is no such image. */
    bool in_pack, in_game;
    StudioArtwork *artwork; /* NULL if there is no image, or it could never be read. */
    StudioArtwork *first;   /* The artwork as it was when first opened. */
    char *problem;          /* Why the file cannot be read now. Any artwork is then stale. */
    char *note;             /* On what a client or Minecraft makes of the file, or NULL. */
    bool note_is_fault; /* Whether the pack's own players will not see the art as it is meant. */
    GBytes *file, *sidecar; /* What the artwork was decoded from. */
} StudioTexture;

void studio_texture_free(StudioTexture *texture);

/* A texture that has its path, and is to be filled in. */
typedef struct {
    StudioTexture *texture;

    /* The same file as it was read before, or NULL. Its artwork is used again if the file is
     * unchanged, and stays in use if the file is now broken. */
    const StudioTexture *earlier;
} StudioTextureRequest;

typedef struct {
    const StudioPack *pack, *game; /* NULL if there is none, or it cannot be read. */
    StudioWatch *watch;            /* Gets each file. */
    atomic_size_t *pixels; /* Counts what has been decoded, against the limit for all textures. */
} StudioTextureReader;

/* Reads a zip only once for all of them, and decodes on several threads. Never fails: a texture
 * that cannot be read gets a problem. */
void studio_texture_read_all(const StudioTextureReader *reader,
                             const StudioTextureRequest *requests, size_t count);
