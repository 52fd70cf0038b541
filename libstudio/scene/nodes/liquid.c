#include "scene/nodes/liquid.h"

enum {
    FULL_LEVEL = STUDIO_LIQUID_LEVEL_MASK,
    DROP_BOOST = 4, /* Levels that liquid regains by falling. */
    NO_LEVEL = -1,
    SOURCES_TO_RENEW = 2,
};

typedef struct {
    const StudioWorld *world;
    const StudioPalette *palette;
    GArray *changes; /* What the coming tick will do. A cell may be listed more than once. */
} Flow;

static bool is_liquid(const Flow *flow, StudioCell cell)
{
    return studio_block_is_liquid(&flow->palette->blocks[cell.block]) &&
           !studio_cell_is_poured(cell);
}

/* The level that a neighbour of the same liquid, above or beside, passes on. */
static int level_offered(StudioCell neighbour, StudioSide side)
{
    const int level = neighbour.param2 & STUDIO_LIQUID_LEVEL_MASK;
    if (!studio_cell_is_flowing(neighbour))
        return FULL_LEVEL;
    if (side == STUDIO_SIDE_TOP)
        return MIN(level + DROP_BOOST, FULL_LEVEL);
    return studio_cell_is_falling(neighbour) ? NO_LEVEL : level - 1;
}

static bool can_fall(const Flow *flow, StudioPos pos, uint8_t liquid)
{
    const StudioPos under = studio_pos_step(pos, STUDIO_SIDE_BOTTOM);
    const StudioCell below = studio_world_get(flow->world, under);
    return studio_box_contains(flow->world->bounds, under) &&
           (below.block == STUDIO_AIR || (below.block == liquid && studio_cell_is_flowing(below)));
}

/* What one liquid would make of a cell: a source, flowing liquid, or air. */
static StudioCell supply(const Flow *flow, StudioPos pos, uint8_t liquid)
{
    int level = NO_LEVEL;
    int sources = 0;
    for (StudioSide side = 0; side <= STUDIO_SIDE_TOP; side++) {
        const StudioCell neighbour = studio_world_get(flow->world, studio_pos_step(pos, side));
        if (neighbour.block == liquid && !studio_cell_is_poured(neighbour)) {
            level = MAX(level, level_offered(neighbour, side));
            sources += !studio_cell_is_flowing(neighbour);
        }
    }

    const StudioBlock *block = &flow->palette->blocks[liquid];
    if (block->renewable && sources >= SOURCES_TO_RENEW)
        return (StudioCell){.block = liquid};
    if (level < STUDIO_MAX_LIQUID_RANGE - block->liquid_range)
        return (StudioCell){0};
    return (StudioCell){
        .block = liquid,
        .param2 = (uint8_t)(level | (can_fall(flow, pos, liquid) ? STUDIO_LIQUID_FALLING : 0)),
        .flags = STUDIO_CELL_FLOWING,
    };
}

/* Where two liquids reach the same air, the one with the lower id takes it. */
static StudioCell flood_air(const Flow *flow, StudioPos pos, StudioCell air)
{
    StudioCell best = air;
    uint8_t tried = STUDIO_AIR;
    for (StudioSide side = 0; side <= STUDIO_SIDE_TOP; side++) {
        const StudioCell neighbour = studio_world_get(flow->world, studio_pos_step(pos, side));
        if (neighbour.block == tried || !is_liquid(flow, neighbour))
            continue;
        tried = neighbour.block;
        const StudioCell offer = supply(flow, pos, tried);
        if (offer.block != STUDIO_AIR && (best.block == STUDIO_AIR || offer.block < best.block))
            best = offer;
    }
    return best;
}

static void examine(Flow *flow, StudioPos pos)
{
    if (!studio_box_contains(flow->world->bounds, pos))
        return;
    const StudioCell cell = studio_world_get(flow->world, pos);
    StudioCellChange change = {pos, cell};
    if (cell.block == STUDIO_AIR)
        change.cell = flood_air(flow, pos, cell);
    else if (is_liquid(flow, cell) && studio_cell_is_flowing(cell))
        change.cell = supply(flow, pos, cell.block);
    if (!studio_cell_equal(change.cell, cell))
        g_array_append_val(flow->changes, change);
}

void studio_liquid_examine_around(const StudioWorld *world, const StudioPalette *palette,
                                  StudioPos pos, GArray *changes)
{
    Flow flow = {.world = world, .palette = palette, .changes = changes};
    examine(&flow, pos);
    for (StudioSide side = 0; side < STUDIO_SIDE_COUNT; side++)
        examine(&flow, studio_pos_step(pos, side));
}

static void examine_box(const Flow *flow, StudioBox box)
{
    for (size_t i = 0; i < flow->world->chunk_count; i++) {
        StudioBox part;
        if (!flow->world->chunks[i] || !studio_world_chunk_box(flow->world, i, &part) ||
            !studio_box_clip(&part, box))
            continue;
        STUDIO_BOX_FOR_EACH (pos, part)
            if (is_liquid(flow, studio_world_get(flow->world, pos)))
                studio_liquid_examine_around(flow->world, flow->palette, pos, flow->changes);
    }
}

static void tick(StudioWorld *world, const StudioPalette *palette, GArray *changes)
{
    g_autoptr(GArray) touched = g_array_new(FALSE, FALSE, sizeof(StudioPos));
    for (guint i = 0; i < changes->len; i++) {
        const StudioCellChange *change = &g_array_index(changes, StudioCellChange, i);
        if (!studio_cell_equal(studio_world_get(world, change->pos), change->cell)) {
            studio_world_set(world, change->pos, change->cell);
            g_array_append_val(touched, change->pos);
        }
    }
    g_array_set_size(changes, 0);
    for (guint i = 0; i < touched->len; i++)
        studio_liquid_examine_around(world, palette, g_array_index(touched, StudioPos, i), changes);
}

StudioLiquidRun studio_liquid_run_near(StudioWorld *world, const StudioPalette *palette,
                                       StudioBox box, int max_ticks)
{
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(StudioCellChange));
    examine_box(&(Flow){.world = world, .palette = palette, .changes = changes},
                studio_box_grow(box, 1));
    int ticks = 0;
    for (; ticks < max_ticks && changes->len > 0; ticks++)
        tick(world, palette, changes);
    return (StudioLiquidRun){ticks, changes->len == 0};
}

StudioLiquidRun studio_liquid_run(StudioWorld *world, const StudioPalette *palette, int max_ticks)
{
    return studio_liquid_run_near(world, palette, world->bounds, max_ticks);
}
