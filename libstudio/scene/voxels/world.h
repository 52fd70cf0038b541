/* The cells of a scene, in 16³ chunks that are shared between copies until one is written to.
 * A copy is therefore a cheap snapshot, and may go to another thread. */
#pragma once

#include "scene/voxels/grid.h"

#include <glib.h>
#include <stdint.h>
#include <studio/world.h>

enum {
    STUDIO_CHUNK_SIZE = 16,
    STUDIO_WORLD_MAX_WIDTH = 512, /* Along x and z. */
    STUDIO_WORLD_MAX_HEIGHT = 256,
    STUDIO_WORLD_MAX_ORIGIN = 4096,
};

/* What a schematic says of a node beyond its block and param2. It has no effect on the picture or
 * the simulation, and lasts until the cell holds another node. */
typedef struct {
    uint8_t param1; /* Luanti's: a probability from 0 to 127, plus 128 to force the node in. */
    uint8_t name;   /* 0 for its block's name; from 1, one of the scene's `node_names`. */
} StudioPlacement;

enum {
    STUDIO_PLACE_NEVER = 0,
    STUDIO_PLACE_ALWAYS = 127,
};

#define STUDIO_PLACEMENT_PLAIN ((StudioPlacement){STUDIO_PLACE_ALWAYS, 0})

typedef struct {
    StudioCell cells[STUDIO_CHUNK_SIZE][STUDIO_CHUNK_SIZE][STUDIO_CHUNK_SIZE]; /* [z][y][x] */
    StudioPlacement *placements; /* In the same order. NULL until one is not plain. */
} StudioChunk;

struct StudioWorld {
    StudioBox bounds;
    StudioPos chunks_across;
    size_t chunk_count;
    StudioChunk *chunks[]; /* Private. They start at bounds.min; NULL is all air. */
};

/* studio_world_set() for a position inside the bounds, where the cell is known to change. */
void studio_world_put(StudioWorld *world, StudioPos pos, StudioCell cell);

/* Outside the bounds it is plain, and cannot be set. Set the cell first. */
StudioPlacement studio_world_get_placement(const StudioWorld *world, StudioPos pos);
void studio_world_set_placement(StudioWorld *world, StudioPos pos, StudioPlacement placement);

/* Whether any cell's placement is not plain. */
bool studio_world_has_placements(const StudioWorld *world);

/* Gives a position the cell and the placement that another has, in this world or another. */
void studio_world_copy_node(StudioWorld *world, StudioPos to, const StudioWorld *source,
                            StudioPos from);

/* The cell at a position inside the bounds, to write to until the world is next copied. The rest of
 * its chunk's row follows it, and placements stay as they are. Threads may do this at once in
 * different chunks. */
StudioCell *studio_world_edit(StudioWorld *world, StudioPos pos);

/* For each cell of a box, in the order of STUDIO_BOX_FOR_EACH, what `table` holds for its block.
 * Far quicker than asking cell by cell. For g_free(). */
bool *studio_world_classify(const StudioWorld *world, StudioBox box,
                            const bool table[UINT8_MAX + 1]);

/* Makes all air but a box. */
void studio_world_crop(StudioWorld *world, StudioBox box);

/* Whether chunk `index` differs between two worlds of one size, timers and placements aside, and if
 * so the box round the cells that do. */
bool studio_world_chunk_changes(const StudioWorld *a, const StudioWorld *b, size_t index,
                                StudioBox *box);

/* The bytes that a world holds and does not share with another, which may be of any size. */
size_t studio_world_size_beyond(const StudioWorld *world, const StudioWorld *other);

/* The cells of chunk `index`. False if nothing was ever put there, so that it can be skipped. */
bool studio_world_chunk_box(const StudioWorld *world, size_t index, StudioBox *box);

static inline bool studio_cell_equal(StudioCell a, StudioCell b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline bool studio_placement_is_plain(StudioPlacement placement)
{
    return placement.param1 == STUDIO_PLACE_ALWAYS && placement.name == 0;
}

static inline bool studio_cell_is_flowing(StudioCell cell)
{
    return (cell.flags & STUDIO_CELL_FLOWING) != 0;
}

static inline bool studio_cell_is_poured(StudioCell cell)
{
    return (cell.flags & STUDIO_CELL_POURED) != 0;
}

static inline bool studio_cell_is_falling(StudioCell cell)
{
    return studio_cell_is_flowing(cell) && (cell.param2 & STUDIO_LIQUID_FALLING) != 0;
}

/* Private: where a position inside the bounds is stored. */
typedef struct {
    size_t chunk;
    unsigned x, y, z;
} StudioAddress;

static inline StudioAddress studio_world_address(const StudioWorld *world, StudioPos pos)
{
    const unsigned x = (unsigned)(pos.x - world->bounds.min.x);
    const unsigned y = (unsigned)(pos.y - world->bounds.min.y);
    const unsigned z = (unsigned)(pos.z - world->bounds.min.z);
    const size_t row =
        z / STUDIO_CHUNK_SIZE * (size_t)world->chunks_across.y + y / STUDIO_CHUNK_SIZE;
    return (StudioAddress){.chunk = row * (size_t)world->chunks_across.x + x / STUDIO_CHUNK_SIZE,
                           .x = x % STUDIO_CHUNK_SIZE,
                           .y = y % STUDIO_CHUNK_SIZE,
                           .z = z % STUDIO_CHUNK_SIZE};
}

/* The chunks that a box inside the bounds touches, counted from the first. */
static inline StudioBox studio_world_chunks_of(const StudioWorld *world, StudioBox box)
{
    for (int axis = 0; axis < 3; axis++) {
        box.min.raw[axis] = (box.min.raw[axis] - world->bounds.min.raw[axis]) / STUDIO_CHUNK_SIZE;
        box.max.raw[axis] = (box.max.raw[axis] - world->bounds.min.raw[axis]) / STUDIO_CHUNK_SIZE;
    }
    return box;
}

static inline size_t studio_world_chunk_index(const StudioWorld *world, StudioPos chunk)
{
    return studio_box_index(studio_world_chunks_of(world, world->bounds), chunk);
}

/* Air outside the bounds. */
static inline StudioCell studio_world_get_inline(const StudioWorld *world, StudioPos pos)
{
    if (!studio_box_contains(world->bounds, pos))
        return (StudioCell){0};
    const StudioAddress at = studio_world_address(world, pos);
    const StudioChunk *chunk = world->chunks[at.chunk];
    return chunk ? chunk->cells[at.z][at.y][at.x] : (StudioCell){0};
}

/* Inside the library this is far too frequent to be a call. */
#define studio_world_get(...) studio_world_get_inline(__VA_ARGS__)
