/* Everything that decides a picture. The same frame always gives the same pixels. */
#pragma once

#include "world/scene.h"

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
} StudioFrame;

/* Refuses a size or a camera that cannot make a picture. */
bool studio_frame_check(const StudioFrame *frame, GError **error);
