/* How an ordinary block looks, for the renderer and for exports alike. Needs no OpenGL. */
#pragma once

#include "render/texture-content.h"
#include "scene/scene.h"

/* The image may be shared with the artwork. */
StudioImage *studio_texture_content_draw(const StudioTextureContent *content);

StudioTextureContent studio_block_texture(const StudioBlock *block, const StudioMaterial *material,
                                          StudioSide side, double time);

/* The block's own level, unless its material has a setting for that. */
int studio_block_light_level(const StudioBlock *block, const StudioMaterial *material);

/* The block gives off its own colour, times this. */
float studio_block_glow(const StudioBlock *block, const StudioMaterial *material);

/* Glass and water. A torch's texture has holes, but its box is cut to the part that has none. */
static inline bool studio_block_is_see_through(const StudioBlock *block)
{
    return !block->opaque && block->shape != STUDIO_SHAPE_TORCH && !studio_block_kind(block);
}
