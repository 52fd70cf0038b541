/* Draws Luanti's picture: opaque nodes, cut-outs, the sky, and then what is blended. Pixels are
 * worked out on stored 8-bit values, so nothing is left to finish but a copy. */
#pragma once

#include "clients/luanti/tiles.h"
#include "render/gl-objects.h"

/* Zeroed, it is empty. */
typedef struct {
    StudioTarget target;
    GLuint node_vertices, no_vertices; /* Vertex arrays. */
} StudioLuantiPasses;

void studio_luanti_passes_draw(StudioLuantiPasses *passes, const StudioPass *pass,
                               const StudioLuantiTiles *tiles, GLuint framebuffer);
void studio_luanti_passes_clear(StudioLuantiPasses *passes);
