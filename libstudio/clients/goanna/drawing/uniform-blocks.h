/* The two uniform blocks that all of Goanna's passes share: shaders/frame.glsl, and lights.glsl. */
#pragma once

#include "clients/goanna/drawing/frame-light.h"

/* Zeroed, it is ready. */
typedef struct {
    GLuint frame, lights;
} StudioUniformBlocks;

void studio_uniform_blocks_upload(StudioUniformBlocks *blocks, const StudioPass *pass,
                                  const StudioFrameLight *light);
void studio_uniform_blocks_clear(StudioUniformBlocks *blocks);
