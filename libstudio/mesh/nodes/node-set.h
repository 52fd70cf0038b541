/* The node that each block of a palette is drawn as, with its model, colours and art.
 *
 * A block that names no known node gets a plain one of its own shape and light. A set never
 * changes, keeps alive all that it points to, and may be read from any thread. It is cheap enough
 * to make once a frame. */
#pragma once

#include "mesh/nodes/polygon.h"
#include "node/model.h"
#include "scene/nodes/block.h"
#include "scene/voxels/world.h"

typedef struct {
    const StudioNode *node;    /* For a liquid, its source. NULL for air and for an unused id. */
    const StudioNode *flowing; /* The same as `node`, unless that is a liquid. */
    const StudioModel *model;  /* Of a mesh node. */
    /* For a torch that Scoria places, which is one block where a game has several nodes: its model
     * on a wall. Anywhere else `model` stands upright. */
    const StudioModel *wall_model;
    const StudioImage *palette;
    int liquid_range;
    bool has_plain_model; /* Scoria's own torch, for want of the game's. */
    /* Its cells show more than the block's own art on a cube or a liquid, which is all that the
     * faces of mesh/face.h can. */
    bool needs_polygons;
    bool is_plain;    /* No game defines it: `node` was made from the block. */
    bool lacks_model; /* Its model is missing or broken, and a marked cube stands in. */
    /* For each tile, the first that looks the same; or STUDIO_NO_TILE if it shows nothing. */
    uint8_t first_alike[STUDIO_BLOCK_TILES];
} StudioBlockNode;

typedef struct {
    StudioBlockNode blocks[STUDIO_MAX_BLOCK_ID + 1];
    bool is_solid[STUDIO_MAX_BLOCK_ID + 1]; /* A full cube that hides the faces that touch it. */
    bool has_shadow_boxes[STUDIO_MAX_BLOCK_ID + 1]; /* It is not solid, but its boxes stop light. */
    float overhang;          /* About how far any polygon may lie outside its cell. */
    StudioTextures textures; /* Private. */
    GPtrArray *plain_nodes;  /* Private. */
} StudioNodeSet;

/* The stock client applies the pack's override.txt, and needs the polygons of every block. */
StudioNodeSet *studio_node_set_new(const StudioPalette *palette, const StudioMaterial *material,
                                   bool for_stock_client);
StudioNodeSet *studio_node_set_ref(StudioNodeSet *set);
void studio_node_set_unref(StudioNodeSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioNodeSet, studio_node_set_unref)

/* Whether cells that were meshed or lit under the first come out the same under the second, which
 * may have more blocks. Art plays no part, but for palettes. */
bool studio_node_set_keeps_shapes(const StudioNodeSet *earlier, const StudioNodeSet *later);

/* NULL for air. */
static inline const StudioNode *studio_node_set_node(const StudioNodeSet *set, StudioCell cell)
{
    const StudioBlockNode *block = &set->blocks[cell.block];
    return studio_cell_is_flowing(cell) ? block->flowing : block->node;
}

/* A liquid's special tiles are those of its flowing node. */
static inline const StudioNodeTile *studio_block_node_tile(const StudioBlockNode *block, int tile)
{
    return studio_node_tile(tile >= STUDIO_FIRST_SPECIAL_TILE ? block->flowing : block->node, tile);
}

/* Whether any polygon of the block can have this number as its `tile`. */
bool studio_block_node_shows(const StudioBlockNode *block, int tile);

/* What a polygon shows. */
typedef struct {
    StudioArtwork *artwork; /* Borrowed from the material or the block; NULL for a flat colour. */
    StudioPixel color;      /* That flat colour; also the tint, where `tints_grey` is set. */
    double loop_seconds;    /* Of all its frames; 0 for a still tile, which has one. */
    StudioNodeAlpha alpha;
    bool repeats_across, repeats_down; /* Otherwise the edge is clamped. */
    bool tints_grey;                   /* Grey art takes `color`, as for Scoria's own water. */
    bool is_blocks_own;                /* No pack or game has the tile: this is the block's art. */
    bool is_stand_in;
} StudioTileLook;

/* Reads the images on first use. `palette` and `material` are those of the frame being drawn. */
StudioTileLook studio_node_set_tile(const StudioNodeSet *set, const StudioPalette *palette,
                                    const StudioMaterial *material, uint8_t block, int tile);

/* Which frame of its artwork it shows at a time. */
int studio_tile_look_frame(const StudioTileLook *look, double seconds);
