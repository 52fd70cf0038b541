/* Lava as one flat quad a face, for where its relief is too small to see. */
#pragma once

#include "light/lit-chunk.h"

enum {
    STUDIO_QUAD_SIDE = 2,
    STUDIO_QUAD_VERTICES = STUDIO_QUAD_SIDE * STUDIO_QUAD_SIDE,
};

typedef struct {
    size_t count;
    StudioLavaVertex *vertices; /* Four a quad. */
    StudioLavaLight *lights;
} StudioLavaQuads;

/* `lights` has one for each vertex of the chunk's lattice. A near lattice gives a quad for each
 * patch, in order. In a far one, a row of faces that look alike becomes a single quad. */
StudioLavaQuads studio_lava_quads(const StudioLitChunk *chunk, const StudioLavaLight *lights);
void studio_lava_quads_clear(StudioLavaQuads *quads);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StudioLavaQuads, studio_lava_quads_clear)

/* Whether a near patch's quad shows the artwork just where the patch does. */
bool studio_lava_quad_can_stand_in(const StudioLitChunk *chunk, size_t patch);
