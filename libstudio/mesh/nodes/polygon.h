/* One flat piece of a node, as Luanti makes it.
 *
 * Positions and normals are in Luanti's axes, relative to the centre of the cell: negate z for
 * ours. Cells are in our axes. */
#pragma once

#include "node/node.h"
#include "scene/voxels/grid.h"

/* The tiles of a block are numbered in one run. Add a StudioNodeSide, or a special tile's index. */
enum {
    STUDIO_FIRST_TILE = 0,
    STUDIO_FIRST_OVERLAY = STUDIO_FIRST_TILE + STUDIO_NODE_SIDES,
    STUDIO_FIRST_SPECIAL_TILE = STUDIO_FIRST_OVERLAY + STUDIO_NODE_SIDES,
    STUDIO_BLOCK_TILES = STUDIO_FIRST_SPECIAL_TILE + 2,
    STUDIO_NO_TILE = UINT8_MAX,
};

enum {
    STUDIO_NO_TINT = 0xffffff
};

/* How Luanti lights a polygon. All but the first blend the light of the eight corners of
 * `light_cell`. To be shaded is to be darkened by the way that the normal points. */
typedef enum {
    STUDIO_LIGHTING_CUBE,  /* From the cell in front of `side`. Shaded; light picks the diagonal. */
    STUDIO_LIGHTING_BOX,   /* Shaded, with more sun facing up; light picks the diagonal. */
    STUDIO_LIGHTING_MODEL, /* Shaded, with more sun facing up, by each corner's own normal. */
    STUDIO_LIGHTING_PANE,  /* Shaded. */
    STUDIO_LIGHTING_PLAIN, /* Not shaded. */
} StudioPolygonLighting;

typedef struct {
    vec3s position;
    vec3s normal;
    vec2s uv;       /* v runs down from the top row. It may lie outside 0–1. */
    vec3s light_at; /* Where to blend the light, relative to the centre of `light_cell`. */
} StudioPolygonCorner;

/* The front is the side that (corner 1 − corner 0) × (corner 2 − corner 0) points to, in Luanti's
 * axes. A quad is split along 0–2, unless light picks 1–3. An overlay is a polygon of its own,
 * which directly follows the one that it covers and has the same corners. */
typedef struct {
    StudioPolygonCorner corners[4];
    StudioPos cell;
    StudioPos light_cell; /* The cell itself, or for a rooted plant the one above. */
    uint32_t color;       /* 0xRRGGBB, from the tile, the node or its palette. */
    uint8_t corner_count; /* 3 or 4. */
    uint8_t block;
    uint8_t tile;     /* For studio_node_set_tile(). Tiles that look alike have one number. */
    uint8_t lighting; /* A StudioPolygonLighting. */
    uint8_t side;     /* The StudioNodeSide that a cube, a box or a pane faces. */
    bool two_sided;
} StudioPolygon;

static inline bool studio_tile_is_overlay(int tile)
{
    return tile >= STUDIO_FIRST_OVERLAY && tile < STUDIO_FIRST_SPECIAL_TILE;
}

static inline const StudioNodeTile *studio_node_tile(const StudioNode *node, int tile)
{
    if (tile >= STUDIO_FIRST_SPECIAL_TILE)
        return &node->special_tiles[tile - STUDIO_FIRST_SPECIAL_TILE];
    return studio_tile_is_overlay(tile) ? &node->overlays[tile - STUDIO_FIRST_OVERLAY]
                                        : &node->tiles[tile];
}

/* In Luanti's axes. */
static inline StudioPos studio_node_side_normal(StudioNodeSide side)
{
    static const StudioPos normals[STUDIO_NODE_SIDES] = {
        [STUDIO_NODE_TOP] = {{0, 1, 0}},   [STUDIO_NODE_BOTTOM] = {{0, -1, 0}},
        [STUDIO_NODE_RIGHT] = {{1, 0, 0}}, [STUDIO_NODE_LEFT] = {{-1, 0, 0}},
        [STUDIO_NODE_BACK] = {{0, 0, 1}},  [STUDIO_NODE_FRONT] = {{0, 0, -1}},
    };
    return normals[side];
}

/* These go between Luanti's axes and ours, either way. */
static inline StudioPos studio_pos_mirror(StudioPos pos)
{
    return studio_pos(pos.x, pos.y, -pos.z);
}

static inline vec3s studio_vec3_mirror(vec3s point)
{
    return studio_vec3(point.x, point.y, -point.z);
}
