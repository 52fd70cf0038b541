/* Draws every block that is not lava: cubes, torches, water and portal sheets. */
#pragma once

#include "render/cached-texture.h"
#include "render/gl-chunk-private.h"
#include "render/gl-objects.h"
#include "render/pass.h"

/* Each has a program of its own. */
typedef enum {
    STUDIO_SURFACE_SOLID,
    STUDIO_SURFACE_END_SHEET,
    STUDIO_SURFACE_CLEAR, /* Glass and water. */
    STUDIO_SURFACE_NETHER_SHEET,
    STUDIO_SURFACE_HIDDEN,
} StudioSurface;

/* Zeroed, it is ready. */
typedef struct {
    GLuint vertex_array;
    StudioPatchIndices indices;
    StudioCachedTexture skins[STUDIO_MAX_BLOCK_ID + 1];
    StudioCachedTexture
        undersides[STUDIO_MAX_BLOCK_ID + 1]; /* An End sheet's plays at its own pace. */
    StudioSurface current;
} StudioBlockPass;

StudioSurface studio_surface_of(const StudioPass *pass, uint8_t block);

/* Comes before studio_block_pass_bind() whenever another pass has drawn. */
void studio_block_pass_begin(StudioBlockPass *blocks);

/* Gets ready to draw the faces of a batch, each a patch of STUDIO_FACE_SIDE vertices a side.
 * The caller attaches the indices. */
void studio_block_pass_bind(StudioBlockPass *blocks, const StudioPass *pass,
                            const StudioGlChunk *chunk, const StudioBatch *batch);

/* Draws the opaque faces that line lava, or those that do not; nearest first. */
void studio_block_pass_draw(StudioBlockPass *blocks, const StudioPass *pass, bool lining_lava);

/* Frees the textures that the frame's blocks do not have, and lets go of their artwork. */
void studio_block_pass_forget(StudioBlockPass *blocks, const StudioPass *pass);

void studio_block_pass_clear(StudioBlockPass *blocks);
