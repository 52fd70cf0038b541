/* Everything that decides a picture. The same frame and lamp pool always give the same pixels. */
#pragma once

#include "light/pooled-lamps.h"
#include "scene/scene.h"

enum {
    STUDIO_FRAME_MAX_SIDE = 8192,
    /* For cells, artwork, meshes, light and pixels together. The program itself comes on top. */
    STUDIO_FRAME_MAX_MEGABYTES = 2500,
};

typedef struct {
    const StudioScene *scene;
    const StudioMaterial *material;
    StudioCamera camera;
    double time; /* Seconds. */
    int width, height;
    bool supersample; /* Draws at twice the size and averages, to smooth edges. */
    bool shoreless;   /* For checks: zero shore coverage everywhere, which must look flat. */

    /* The caller's lamps, which drawing steps once; or NULL for the settled ones. A composition
     * needs an array with one for each pane. */
    StudioLampPool *pool;

    /* For a window, which must not stand still. If not NULL, a very large scene is meshed a part at
     * a time, nearest first, and this is set to true when there is more to come. */
    bool *unfinished;

    int panes; /* How many renderers share the memory of one picture. 0 is the same as 1. */
} StudioFrame;

/* Refuses a size or a camera that cannot make a picture. */
bool studio_frame_check(const StudioFrame *frame, GError **error);
