#include "scene/io/cells-json-private.h"

#include "base/error.h"
#include "base/zlib-private.h"
#include "config.h"

#include <glib/gi18n-lib.h>

enum {
    PLANE_BLOCK,
    PLANE_PARAM2,
    PLANE_FLAGS,
    PLANE_TIMER,
    PLANE_COUNT,
};

GBytes *studio_planes_read(JsonObject *object, size_t size, GError **error)
{
    g_autoptr(GBytes) packed = studio_json_get_bytes(object, "cells", error);
    if (!packed)
        return NULL;
    return studio_zlib_expand(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed), size,
                              error);
}

void studio_planes_write_take(JsonObject *object, uint8_t *planes, size_t size)
{
    g_autoptr(GBytes) packed = studio_zlib_compress_take(planes, size);
    studio_json_set_bytes(object, "cells", packed);
}

bool studio_cells_read_member(JsonObject *object, StudioScene *scene, GError **error)
{
    const StudioBox box = scene->world->bounds;
    const size_t count = studio_box_volume(box);
    g_autoptr(GBytes) planes = studio_planes_read(object, count * PLANE_COUNT, error);
    if (!planes)
        return false;

    const uint8_t *next = g_bytes_get_data(planes, NULL);
    STUDIO_BOX_FOR_EACH (pos, box) {
        const StudioCell cell = {.block = next[PLANE_BLOCK * count],
                                 .param2 = next[PLANE_PARAM2 * count],
                                 .flags = next[PLANE_FLAGS * count],
                                 .timer = next[PLANE_TIMER * count]};
        if (cell.block != STUDIO_AIR && !scene->palette.blocks[cell.block].name)
            return studio_fail(error, STUDIO_ERROR_INVALID,
                               _("A cell uses block %d, which “blocks” does not define"),
                               cell.block);
        if (cell.flags & ~STUDIO_CELL_ALL_FLAGS)
            return studio_fail(error, STUDIO_ERROR_INVALID, _("A cell has unknown flags"));
        studio_world_set(scene->world, pos, cell);
        next++;
    }
    return true;
}

void studio_cells_write_member(JsonObject *object, const StudioWorld *world)
{
    const StudioBox box = world->bounds;
    const size_t count = studio_box_volume(box);
    uint8_t *planes = g_malloc(count * PLANE_COUNT);
    uint8_t *next = planes;
    STUDIO_BOX_FOR_EACH (pos, box) {
        const StudioCell cell = studio_world_get(world, pos);
        next[PLANE_BLOCK * count] = cell.block;
        next[PLANE_PARAM2 * count] = cell.param2;
        next[PLANE_FLAGS * count] = cell.flags;
        next[PLANE_TIMER * count] = cell.timer;
        next++;
    }
    studio_planes_write_take(object, planes, count * PLANE_COUNT);
}
