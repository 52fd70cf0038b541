/* Draws the lava of the visible chunks. */
#pragma once

#include "render/gl-objects-private.h"
#include "render/pass-private.h"
#include "render/skin-private.h"

/* Zeroed, it is ready. */
typedef struct {
    GLuint vertex_array;
    StudioPatchIndices patch_indices, quad_indices;
    StudioSkin skin, heat;
} StudioLavaPass;

void studio_lava_pass_draw(StudioLavaPass *lava, const StudioPass *pass);
void studio_lava_pass_clear(StudioLavaPass *lava);
