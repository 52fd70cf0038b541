/* Everything that decides a picture. The same frame and lamp pool always give the same pixels. */
#pragma once

#include "light/pooled-lamps.h"
#include "scene/scene.h"

#include <studio/renderer.h>

enum {
    STUDIO_FRAME_MAX_SIDE = 8192,
    /* For cells, artwork, meshes, light and pixels together. The program itself comes on top. */
    STUDIO_FRAME_MAX_MEGABYTES = 2500,
};

/* Refuses a size or a camera that cannot make a picture. */
bool studio_frame_check(const StudioFrame *frame, GError **error);
