/* A texture that holds one frame of artwork or a flat colour, and is remade only when
 * that changes. */
#pragma once

#include "render/block-look-private.h"

#include <epoxy/gl.h>

/* Zeroed, it is empty. */
typedef struct {
    GLuint texture;
    StudioSkinContent content;
    int width; /* Of the texture, which is less than the artwork's if that was reduced. */
} StudioSkin;

/* Binds it to a texture unit: repeating, with the game's mip chain, and read as linear light. */
void studio_skin_bind(StudioSkin *skin, GLuint unit, StudioSkinContent content);
void studio_skin_clear(StudioSkin *skin);
