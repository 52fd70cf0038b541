/* Blends glass, water and see-through materials over the finished opaque scene, from far to near,
 * so that each shows through the others from any side. */
#pragma once

#include "clients/goanna/drawing/block-pass.h"

/* Zeroed, it is ready. */
typedef struct {
    GLuint indices; /* Of the last frame's faces, from far to near. */
} StudioBlendPass;

/* `submerged` says whether the eye is under water. */
void studio_blend_pass_draw(StudioBlendPass *blend, StudioBlockPass *blocks, const StudioPass *pass,
                            const StudioTarget *scene, bool submerged);
void studio_blend_pass_clear(StudioBlendPass *blend);
