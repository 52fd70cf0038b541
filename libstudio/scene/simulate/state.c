#include "scene/simulate/state-private.h"

void studio_simulation_put(StudioSimulation *self, StudioPos pos, StudioCell cell)
{
    studio_world_put(self->world, pos, cell);
    studio_activity_mark(self->activity, pos, STUDIO_SLAB_CHANGED);
    self->changed = true;
    if (cell.block != STUDIO_AIR)
        self->last_change = pos;
}

static StudioCell having_moved(const StudioSimulation *self, StudioCell cell)
{
    if (cell.block == STUDIO_AIR || studio_is_source_fed(self, cell))
        return (StudioCell){0};
    cell.flags |= STUDIO_CELL_MOVED;
    if (studio_weight_of(self, cell) != STUDIO_WEIGHT_FIRE)
        cell.timer = 0;
    return cell;
}

static void swap_cells(StudioSimulation *self, StudioPos from, StudioPos to)
{
    const StudioCell mover = studio_world_get(self->world, from);
    studio_simulation_put(self, from, having_moved(self, studio_world_get(self->world, to)));
    studio_simulation_put(self, to, having_moved(self, mover));
}

void studio_simulation_swap(StudioSimulation *self, StudioPos from, StudioPos to)
{
    if (!self->any_placements) {
        swap_cells(self, from, to);
        return;
    }
    const StudioPlacement mover = studio_world_get_placement(self->world, from);
    const StudioPlacement displaced = studio_is_source_fed(self, studio_world_get(self->world, to))
                                          ? STUDIO_PLACEMENT_PLAIN
                                          : studio_world_get_placement(self->world, to);
    swap_cells(self, from, to);
    studio_world_set_placement(self->world, from, displaced);
    studio_world_set_placement(self->world, to, mover);
}
