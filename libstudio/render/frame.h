/* Everything that decides a picture. The same frame and lamp pool always give the same pixels. */
#pragma once

#include "light/lamp-pool.h"

enum {
    STUDIO_FRAME_MAX_SIDE = 8192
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
} StudioFrame;

/* Refuses a size or a camera that cannot make a picture. */
bool studio_frame_check(const StudioFrame *frame, GError **error);
