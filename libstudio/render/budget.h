/* Adds up the memory that a frame will take, before it is taken. Buffers and textures count in
 * full, since the software driver keeps them in main memory. */
#pragma once

#include "render/pass.h"

typedef enum {
    STUDIO_COST_PIXELS,
    STUDIO_COST_ARTWORK,
    STUDIO_COST_FACES, /* With the cells that they are made from. */
    STUDIO_COST_LAVA,
    STUDIO_COST_LIGHT,
    STUDIO_COST_COUNT
} StudioCost;

typedef struct {
    size_t allowed;
    size_t bytes[STUDIO_COST_COUNT];
} StudioBudget;

/* The size to which textures must be reduced for all of a frame's to fit. */
size_t studio_budget_most_texels(const StudioFrame *frame);

/* With what does not depend on the camera: pixels, artwork and cells. */
StudioBudget studio_budget_begin(const StudioPass *pass);

/* What one chunk takes, apart from any light that depends on the frame's lamps. */
typedef struct {
    size_t faces, lattice;
} StudioChunkBytes;

static inline size_t studio_chunk_bytes_total(StudioChunkBytes bytes)
{
    return bytes.faces + bytes.lattice;
}

void studio_budget_add_chunk(StudioBudget *budget, StudioChunkBytes bytes);

/* What is left, or 0. */
size_t studio_budget_room(const StudioBudget *budget);

/* Refuses a budget that is overspent, by the name of its largest cost. */
bool studio_budget_check(const StudioBudget *budget, GError **error);
