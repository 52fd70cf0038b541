/* A texture that holds one frame of artwork or a flat colour, and is remade only when that changes.
 */
#pragma once

#include "art/artwork.h"

#include <epoxy/gl.h>

typedef struct {
    StudioArtwork *artwork; /* NULL for a flat colour. */
    int frame;
    StudioPixel color;
    bool smooth;     /* Trilinear, where otherwise pixels stay crisp. */
    bool tints_grey; /* Grey artwork takes the colour: games tint such water by its biome. */
} StudioSkinContent;

/* Zeroed, it is empty. */
typedef struct {
    GLuint texture;
    StudioSkinContent content;
} StudioSkin;

/* Binds it to a texture unit: repeating, with the game's mip chain, and read as linear light. */
void studio_skin_bind(StudioSkin *skin, GLuint unit, StudioSkinContent content);
void studio_skin_clear(StudioSkin *skin);
