/* Block definitions. Fields say how a block behaves; block-node.h finds the node that it names.
 *
 * These are plain values with no locks. A block owns its name and a reference to its texture. */
#pragma once

#include "scene/nodes/field.h"
#include "settings/material.h"

enum {
    STUDIO_MAX_BLOCK_ID = 255,
    STUDIO_MAX_LIQUID_RANGE = 8,
    STUDIO_MAX_FLOW_DISTANCE = 16,
    STUDIO_MAX_TIMER = 256,
};

typedef enum {
    STUDIO_SHAPE_CUBE,
    STUDIO_SHAPE_LIQUID,
    STUDIO_SHAPE_TORCH,
    STUDIO_SHAPE_FLAME,
    STUDIO_SHAPE_NETHER_SHEET, /* Faces ±z, or ±x if param2 is odd. */
    STUDIO_SHAPE_END_SHEET,
} StudioShape;

/* How a block's poured cells behave. After the first, they go from light to heavy. */
typedef enum {
    STUDIO_MOTION_STATIC,
    STUDIO_MOTION_GAS,
    STUDIO_MOTION_FIRE,
    STUDIO_MOTION_OIL,
    STUDIO_MOTION_WATER,
    STUDIO_MOTION_SAND,
} StudioMotion;

typedef struct {
    char *name; /* "mod:node". NULL in an unused entry of a palette, and for air. */
    StudioArtwork *texture;
    const char *texture_name; /* What a library may have in its place; the palette sets this. */
    uint32_t color;           /* sRGB 0xRRGGBB, used when there is no texture. */
    int light;                /* 0–14. */
    StudioShape shape;
    bool opaque;
    int liquid_range; /* 1–8. */
    bool renewable;
    bool keeps_name;   /* It was read from a schematic, and goes into one under the same name. */
    bool follows_node; /* Its node decides the fields above, until the artist redefines it. */

    /* For the simulation; studio_block_fields() describes them. Ids and ticks are 0 if not set. */
    StudioMotion motion;
    int flow_distance;
    bool flammable, quenches;
    int burn_duration;
    uint8_t source_hardens_to, hardens_to;
    uint8_t settles_to;
    int settle_after_ticks;
    bool destructible;
    float resistance, density, friction, restitution;
} StudioBlock;

/* A scene's definitions, indexed by id. A zeroed palette is empty. It owns names and textures. */
typedef struct {
    StudioBlock blocks[STUDIO_MAX_BLOCK_ID + 1];
} StudioPalette;

/* Which blocks a kind of material takes: those of a shape that give at least so much light. */
typedef struct StudioMaterialBlocks {
    StudioShape shape;
    int least_light;
    const StudioSetting *light_level; /* Stands in for the blocks' own; or NULL. */
} StudioMaterialBlocks;

/* NULL for an ordinary block. */
const StudioMaterialKind *studio_block_kind(const StudioBlock *block);

/* What a block shows: its material's art, else the library's for its name, else its own texture.
 * NULL if it has only a colour. Borrowed from the block or the material. */
StudioArtwork *studio_block_artwork(const StudioBlock *block, const StudioMaterial *material);

/* A plain grey opaque cube with no name yet. */
StudioBlock studio_block_plain(void);

void studio_block_clear(StudioBlock *block);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StudioBlock, studio_block_clear)

/* Describes every member of a block but its name and its texture. */
const StudioField *studio_block_fields(void);

/* These refuse, by the field's key, what breaks a rule or names no block of the palette. */
bool studio_block_check(const StudioBlock *block, const StudioPalette *palette, GError **error);
bool studio_palette_check_fields(const StudioPalette *palette, const StudioField *table,
                                 const void *record, GError **error);

/* Copies the definition into a given id, or with id 0 into the first unused one. Returns the id,
 * or 0 if it breaks a rule, the id or name is taken, or the palette is full. */
uint8_t studio_palette_add(StudioPalette *palette, uint8_t id, const StudioBlock *block,
                           GError **error);

/* The same for an id that is in use. A refusal leaves the old definition. */
bool studio_palette_redefine(StudioPalette *palette, uint8_t id, const StudioBlock *block,
                             GError **error);

/* 0 if there is no block of that name. */
uint8_t studio_palette_find(const StudioPalette *palette, const char *name);

/* `copy` must be empty, or not yet initialised. */
void studio_palette_copy(StudioPalette *copy, const StudioPalette *palette);
void studio_palette_clear(StudioPalette *palette);
bool studio_palette_equal(const StudioPalette *a, const StudioPalette *b);

/* Whether the blocks of the first make the same faces, shadows and lamps under the second. */
bool studio_palette_keeps_forms(const StudioPalette *earlier, const StudioPalette *later);

static inline bool studio_block_is_liquid(const StudioBlock *block)
{
    return block->shape == STUDIO_SHAPE_LIQUID;
}

/* A glowing liquid. It is drawn with the lava material's artwork and light level, not its own. */
static inline bool studio_block_is_lava(const StudioBlock *block)
{
    return studio_block_is_liquid(block) && block->light >= STUDIO_LAVA_MIN_LIGHT_LEVEL;
}

static inline bool studio_block_is_sheet(const StudioBlock *block)
{
    return block->shape == STUDIO_SHAPE_NETHER_SHEET || block->shape == STUDIO_SHAPE_END_SHEET;
}

/* What Luanti calls walkable: any cube, glass included, that is not a gas. */
static inline bool studio_block_is_solid(const StudioBlock *block)
{
    return block->name && block->shape == STUDIO_SHAPE_CUBE && block->motion != STUDIO_MOTION_GAS;
}

/* Whether it never moves, and so can hold other cells up or break off as debris. */
static inline bool studio_block_is_fixed(const StudioBlock *block)
{
    return block->name && block->motion == STUDIO_MOTION_STATIC && !studio_block_is_liquid(block);
}

static inline bool studio_block_is_opaque_cube(const StudioBlock *block)
{
    return block->opaque && block->shape == STUDIO_SHAPE_CUBE;
}

static inline bool studio_block_stops_light(const StudioBlock *block)
{
    return studio_block_is_opaque_cube(block) && block->light == 0;
}
