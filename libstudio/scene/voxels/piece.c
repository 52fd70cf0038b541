#include "scene/voxels/piece-private.h"

static bool is_new(GHashTable *seen, StudioBox bounds, StudioPos pos)
{
    return g_hash_table_add(seen, GSIZE_TO_POINTER(studio_box_index(bounds, pos) + 1));
}

bool studio_piece_find(const StudioPieceSearch *search, StudioPos start, GArray *cells)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(StudioPos));
    is_new(seen, search->bounds, start);
    g_array_append_val(stack, start);
    while (stack->len > 0) {
        const StudioPos pos = g_array_index(stack, StudioPos, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        g_array_append_val(cells, pos);
        if (cells->len > search->most || (search->ends && search->ends(pos, search->data)))
            return false;
        /* The bottom is the last side, and so the next to be taken. */
        for (StudioSide side = 0; side < STUDIO_SIDE_COUNT; side++) {
            const StudioPos next = studio_pos_step(pos, side);
            if (studio_box_contains(search->bounds, next) && search->belongs(next, search->data) &&
                is_new(seen, search->bounds, next))
                g_array_append_val(stack, next);
        }
    }
    return true;
}
