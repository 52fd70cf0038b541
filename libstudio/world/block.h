/* Block definitions. How a block is drawn follows from its fields, never from its name. */
#pragma once

#include "material/material.h"

enum {
    STUDIO_MAX_BLOCK_ID = 255,
    STUDIO_MAX_LIQUID_RANGE = 8,
};

typedef enum {
    STUDIO_SHAPE_CUBE,
    STUDIO_SHAPE_LIQUID,
    STUDIO_SHAPE_TORCH,
    STUDIO_SHAPE_NETHER_SHEET, /* Faces ±z, or ±x if param2 is odd. */
    STUDIO_SHAPE_END_SHEET,
    STUDIO_SHAPE_COUNT
} StudioShape;

typedef struct {
    char *name; /* "mod:node". NULL in an unused entry of a palette, and for air. */
    StudioArtwork *texture;
    uint32_t color; /* sRGB 0xRRGGBB, used when there is no texture. */
    int light;      /* 0–14. */
    StudioShape shape;
    bool opaque;
    int liquid_range; /* 1–8. */
    bool renewable;
} StudioBlock;

/* A scene's definitions, indexed by id. A zeroed palette is empty. It owns names and textures. */
typedef struct {
    StudioBlock blocks[STUDIO_MAX_BLOCK_ID + 1];
} StudioPalette;

/* The artwork that a block shows: the material's for lava and portals, else its texture or NULL. */
StudioArtwork *studio_block_artwork(const StudioBlock *block, const StudioMaterial *material);

/* Whether the block shows the artwork of this role. */
bool studio_block_has_role(const StudioBlock *block, StudioRole role);

/* A plain grey opaque cube with no name yet. */
StudioBlock studio_block_plain(void);

void studio_block_clear(StudioBlock *block);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StudioBlock, studio_block_clear)

/* Copies the definition into a given id, or with id 0 into the first unused one. Returns the id,
 * or 0 if the id or name is taken or the palette is full. */
uint8_t studio_palette_add(StudioPalette *palette, uint8_t id, const StudioBlock *block,
                           GError **error);

/* 0 if there is no block of that name. */
uint8_t studio_palette_find(const StudioPalette *palette, const char *name);

void studio_palette_copy(StudioPalette *copy, const StudioPalette *palette);
void studio_palette_clear(StudioPalette *palette);
bool studio_palette_equal(const StudioPalette *a, const StudioPalette *b);
bool studio_palette_equal_but_for_textures(const StudioPalette *a, const StudioPalette *b);

static inline bool studio_block_is_liquid(const StudioBlock *block)
{
    return block->shape == STUDIO_SHAPE_LIQUID;
}

/* A glowing liquid. The material's artwork and light level stand in for its own. */
static inline bool studio_block_is_lava(const StudioBlock *block)
{
    return studio_block_is_liquid(block) && block->light >= STUDIO_LAVA_MIN_LIGHT_LEVEL;
}

static inline bool studio_block_is_sheet(const StudioBlock *block)
{
    return block->shape == STUDIO_SHAPE_NETHER_SHEET || block->shape == STUDIO_SHAPE_END_SHEET;
}

/* What Luanti calls walkable: any cube, glass included. */
static inline bool studio_block_is_solid(const StudioBlock *block)
{
    return block->name && block->shape == STUDIO_SHAPE_CUBE;
}

static inline bool studio_block_is_opaque_cube(const StudioBlock *block)
{
    return block->opaque && block->shape == STUDIO_SHAPE_CUBE;
}

static inline bool studio_block_stops_light(const StudioBlock *block)
{
    return studio_block_is_opaque_cube(block) && block->light == 0;
}
