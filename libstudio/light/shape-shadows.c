#include "light/shape-shadows.h"

#include "mesh/nodes/node-mesh.h"

/* Few lists of boxes differ, so each cell holds only the number of one: from 1, or 0 for none. */
struct StudioShapeShadows {
    StudioWorld *numbers; /* The low byte of each is a cell's block, and the high its param2. */
    GPtrArray *lists;     /* Of GBytes. */
    GHashTable *known;    /* From each of those to its number. */
    int highest;
};

StudioShapeShadows *studio_shape_shadows_new(StudioBox bounds)
{
    StudioShapeShadows *shadows = g_new(StudioShapeShadows, 1);
    *shadows = (StudioShapeShadows){
        .numbers = studio_world_new(bounds, NULL),
        .lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
        .known = g_hash_table_new(g_bytes_hash, g_bytes_equal),
        .highest = bounds.min.y - 1,
    };
    return shadows;
}

void studio_shape_shadows_free(StudioShapeShadows *shadows)
{
    studio_world_free(shadows->numbers);
    g_hash_table_unref(shadows->known);
    g_ptr_array_unref(shadows->lists);
    g_free(shadows);
}

static guint number_at(const StudioShapeShadows *shadows, StudioPos pos)
{
    const StudioCell cell = studio_world_get(shadows->numbers, pos);
    return (guint)cell.param2 << 8 | cell.block;
}

static guint number_of(StudioShapeShadows *shadows, const GArray *boxes)
{
    g_autoptr(GBytes) list = g_bytes_new(boxes->data, boxes->len * sizeof(StudioNodeBox));
    const guint known = GPOINTER_TO_UINT(g_hash_table_lookup(shadows->known, list));
    if (known || shadows->lists->len == UINT16_MAX)
        return known;
    g_ptr_array_add(shadows->lists, g_bytes_ref(list));
    g_hash_table_insert(shadows->known, list, GUINT_TO_POINTER(shadows->lists->len));
    return shadows->lists->len;
}

bool studio_shape_shadows_update(StudioShapeShadows *shadows, const StudioNodeSet *nodes,
                                 const StudioWorld *world, StudioBox cells)
{
    const bool *table = nodes->has_shadow_boxes;
    if (!memchr(table, true, sizeof nodes->has_shadow_boxes) ||
        !studio_box_clip(&cells, world->bounds))
        return false;
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(StudioNodeBox));
    bool any = false;
    STUDIO_BOX_FOR_EACH (pos, cells) {
        guint number = 0;
        if (table[studio_world_get(world, pos).block]) {
            g_array_set_size(boxes, 0);
            studio_node_mesh_add_boxes(nodes, world, pos, boxes);
            number = boxes->len ? number_of(shadows, boxes) : 0;
        }
        if (number == number_at(shadows, pos))
            continue;
        *studio_world_edit(shadows->numbers, pos) =
            (StudioCell){.block = (uint8_t)number, .param2 = (uint8_t)(number >> 8)};
        shadows->highest = MAX(shadows->highest, pos.y);
        any = true;
    }
    return any;
}

int studio_shape_shadows_highest(const StudioShapeShadows *shadows)
{
    return shadows->highest;
}

StudioNodeBoxes studio_shape_shadows_at(const StudioShapeShadows *shadows, StudioPos pos)
{
    const guint number = number_at(shadows, pos);
    gsize size = 0;
    const StudioNodeBox *boxes =
        number ? g_bytes_get_data(shadows->lists->pdata[number - 1], &size) : NULL;
    return (StudioNodeBoxes){boxes, (int)(size / sizeof *boxes)};
}
