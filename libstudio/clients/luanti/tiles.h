/* What each tile of each block shows in a frame, as a table for the vertex shader. Vertices name a
 * row of it, so new art and the next frame of an animation leave them as they are. */
#pragma once

#include "clients/luanti/texel-store.h"
#include "mesh/nodes/node-set.h"
#include "render/costs.h"
#include "render/pass.h"

enum {
    STUDIO_TILE_ROWS = (STUDIO_MAX_BLOCK_ID + 1) * STUDIO_BLOCK_TILES
};

static inline guint16 studio_tile_row(const StudioPolygon *polygon)
{
    return (guint16)(polygon->block * STUDIO_BLOCK_TILES + polygon->tile);
}

/* When a tile's polygons are drawn. */
typedef enum {
    STUDIO_TILE_LAYER_UNKNOWN, /* It has not been in view. */
    STUDIO_TILE_LAYER_HIDDEN,
    STUDIO_TILE_LAYER_OPAQUE,
    STUDIO_TILE_LAYER_CLIP,
    STUDIO_TILE_LAYER_BLEND,
} StudioTileLayer;

/* Zeroed, it is empty. */
typedef struct {
    uint8_t layers[STUDIO_TILE_ROWS]; /* A StudioTileLayer for each row. */
    StudioTexelStore store;
    GLuint buffer, texture; /* The table. */
} StudioLuantiTiles;

/* Looks up and uploads the rows that are `wanted`, or refuses the frame. Sets `moved` if a tile has
 * gone from one layer to another. */
bool studio_luanti_tiles_update(StudioLuantiTiles *tiles, const StudioPass *pass,
                                const bool wanted[STUDIO_TILE_ROWS], StudioBudget *budget,
                                bool *moved, GError **error);

void studio_luanti_tiles_clear(StudioLuantiTiles *tiles);
