/* Blends glass, water and Nether sheets over the finished opaque scene, face by face from far to
 * near, so that each shows through the others from any side. */
#pragma once

#include "render/block-pass-private.h"

/* Zeroed, it is ready. */
typedef struct {
    StudioTarget opaque_copy; /* What the Nether sheet refracts. */
    GLuint indices;           /* Of the last frame's faces, from far to near. */
} StudioBlendPass;

void studio_blend_pass_draw(StudioBlendPass *blend, StudioBlockPass *blocks, const StudioPass *pass,
                            const StudioTarget *scene);
void studio_blend_pass_clear(StudioBlendPass *blend);
