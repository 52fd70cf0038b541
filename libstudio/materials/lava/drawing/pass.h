/* Draws the lava of the visible chunks. */
#pragma once

#include "render/cached-texture.h"
#include "render/gl-objects.h"
#include "render/pass.h"

/* Zeroed, it is ready. */
typedef struct {
    GLuint vertex_array;
    StudioPatchIndices patch_indices, quad_indices;
    StudioCachedTexture artwork, heat;
} StudioLavaPass;

/* `state` is a StudioLavaPass. */
void studio_lava_pass_draw(void *state, const StudioPass *pass);
void studio_lava_pass_clear(void *state);
