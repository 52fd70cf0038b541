/* The two light levels that Luanti keeps in each cell, by day and by night, from 0 to 15.
 *
 * Sunlight falls straight down, and from there and from glowing nodes light floods outwards, one
 * level weaker for each cell. Outside the world is open air under the sky. */
#pragma once

#include "mesh/nodes/node-set.h"

enum {
    STUDIO_SUNLIGHT = 15
};

/* A byte of traits says what a cell does to light. */
enum {
    STUDIO_TRAIT_GLOW = 0x0f,       /* The level that it gives. */
    STUDIO_TRAIT_OPEN = 0x10,       /* Light floods into it. */
    STUDIO_TRAIT_PASSES_SUN = 0x20, /* Sunlight falls through it undimmed. */
    STUDIO_TRAIT_SOLID = 0x40,
};

/* By block, and then by whether the cell is flowing. */
typedef struct {
    uint8_t of[STUDIO_MAX_BLOCK_ID + 1][2];
    bool is_used[STUDIO_MAX_BLOCK_ID + 1];
} StudioLightTraits;

StudioLightTraits studio_light_traits(const StudioNodeSet *nodes, const StudioPalette *palette,
                                      const StudioMaterial *material);

typedef struct {
    uint8_t traits;
    uint8_t levels; /* The day's in the high four bits, and the night's in the low. */
} StudioLightCell;

static inline int studio_light_day(StudioLightCell cell)
{
    return cell.levels >> 4;
}

static inline int studio_light_night(StudioLightCell cell)
{
    return cell.levels & 0x0f;
}

typedef struct {
    StudioBox box;    /* The world's, and a margin in which two cells can be read. */
    StudioPos stride; /* From a cell to the next along each axis. */
    StudioLightCell *cells;
    int *lowest_sunlit; /* Private: a height for each column. */
} StudioLightField;

/* The bytes that the field of a world will take. */
size_t studio_light_field_size(const StudioWorld *world);

StudioLightField *studio_light_field_new(const StudioWorld *world, const StudioLightTraits *traits);
void studio_light_field_free(StudioLightField *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioLightField, studio_light_field_free)

/* Takes in the world's cells within some StudioBoxes. Appends to `changed` boxes that hold every
 * cell whose traits or levels are different as a result. */
void studio_light_field_update(StudioLightField *field, const StudioWorld *world,
                               const StudioLightTraits *traits, const GArray *boxes,
                               GArray *changed);

static inline StudioLightCell *studio_light_field_at(const StudioLightField *field, StudioPos pos)
{
    return &field->cells[studio_box_index(field->box, pos)];
}
