/* Draws every block that is not lava. */
#pragma once

#include "render/gl-objects-private.h"
#include "render/pass-private.h"

/* A block's texture, and what it was made from. */
typedef struct {
    GLuint texture;
    StudioArtwork *artwork; /* NULL for a flat colour. */
    int frame;
    StudioPixel color;
} StudioSkin;

/* Zeroed, it is ready. */
typedef struct {
    GLuint vertex_array;
    StudioPatchIndices indices;
    StudioSkin skins[STUDIO_MAX_BLOCK_ID + 1];
} StudioBlockPass;

void studio_block_pass_draw_opaque(StudioBlockPass *blocks, const StudioPass *pass);

/* Blends water and glass over the rest, so it comes last. */
void studio_block_pass_draw_see_through(StudioBlockPass *blocks, const StudioPass *pass);

void studio_block_pass_clear(StudioBlockPass *blocks);
