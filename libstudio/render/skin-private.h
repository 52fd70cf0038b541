/* A texture that holds one frame of artwork or a flat colour, and is remade only when that changes.
 */
#pragma once

#include "art/artwork.h"

#include <epoxy/gl.h>

typedef struct {
    StudioArtwork *artwork; /* NULL for a flat colour. */
    int frame;
    StudioPixel color;
    bool smooth; /* Trilinear, where otherwise pixels stay crisp. */
} StudioSkinContent;

/* Zeroed, it is empty. */
typedef struct {
    GLuint texture;
    StudioSkinContent content;
} StudioSkin;

/* Binds it to unit 0: repeating, with the game's mip chain, and read as linear light. */
void studio_skin_bind(StudioSkin *skin, StudioSkinContent content);
void studio_skin_clear(StudioSkin *skin);
