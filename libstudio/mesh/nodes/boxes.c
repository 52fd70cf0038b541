/* The drawtypes that are made of boxes. */
#include "mesh/nodes/drawtypes-private.h"

enum {
    LEVEL_MASK = 127,
    LEVELS_IN_A_NODE = 64,
    MOST_BOXES_CUT = 100,
    UPRIGHT_SIDES = STUDIO_ALL_SIDES & ~(1 << STUDIO_NODE_TOP | 1 << STUDIO_NODE_BOTTOM),
};

static void append_turned(GArray *boxes, const StudioNodeBox *box, mat3s turn)
{
    const vec3s a = glms_mat3_mulv(turn, studio_vec3(box->from[0], box->from[1], box->from[2]));
    const vec3s b = glms_mat3_mulv(turn, studio_vec3(box->to[0], box->to[1], box->to[2]));
    StudioNodeBox turned;
    for (int axis = 0; axis < 3; axis++) {
        turned.from[axis] = fminf(a.raw[axis], b.raw[axis]);
        turned.to[axis] = fmaxf(a.raw[axis], b.raw[axis]);
    }
    g_array_append_val(boxes, turned);
}

static void append_list(GArray *boxes, const StudioNodeBoxes *list)
{
    g_array_append_vals(boxes, list->boxes, (guint)list->count);
}

static void gather_fixed(const StudioMeshedCell *cell, GArray *boxes)
{
    const StudioNode *node = cell->node;
    const int given = node->param2 == STUDIO_PARAM2_LEVELED ? cell->cell.param2 & LEVEL_MASK : 0;
    const int level = given ? given : MIN(node->leveled, node->leveled_max);
    for (int i = 0; i < node->shape.fixed.count; i++) {
        StudioNodeBox box = node->shape.fixed.boxes[i];
        if (node->shape.type == STUDIO_BOXES_LEVELED)
            box.to[1] = (float)level / LEVELS_IN_A_NODE - 0.5f;
        append_turned(boxes, &box, studio_node_turn(node, cell->cell.param2));
    }
}

static void gather_mounted(const StudioMeshedCell *cell, GArray *boxes)
{
    static const float degrees[STUDIO_MOUNT_COUNT] = {
        [STUDIO_MOUNT_RIGHT] = 180,        [STUDIO_MOUNT_BACK] = -90,
        [STUDIO_MOUNT_FRONT] = 90,         [STUDIO_MOUNT_CEILING_TURNED] = 90,
        [STUDIO_MOUNT_FLOOR_TURNED] = -90,
    };
    const StudioNodeShape *shape = &cell->node->shape;
    const StudioMount mount = cell->node->param2 == STUDIO_PARAM2_WALLMOUNTED
                                  ? studio_node_mount(cell->node, cell->cell.param2)
                                  : STUDIO_MOUNT_CEILING;
    const bool hangs = mount == STUDIO_MOUNT_CEILING || mount == STUDIO_MOUNT_CEILING_TURNED;
    const StudioNodeBox *level = hangs ? &shape->wall_top : &shape->wall_bottom;
    append_turned(boxes, studio_mount_is_wall(mount) ? &shape->wall_side : level,
                  studio_turn_xz(degrees[mount]));
}

static void gather_connected(const StudioMeshedCell *cell, GArray *boxes)
{
    /* Where boxes share a plane, the later is seen. */
    static const StudioNodeSide order[] = {STUDIO_NODE_TOP,  STUDIO_NODE_BOTTOM, STUDIO_NODE_FRONT,
                                           STUDIO_NODE_LEFT, STUDIO_NODE_BACK,   STUDIO_NODE_RIGHT};
    const StudioNodeShape *shape = &cell->node->shape;
    unsigned joined = 0;
    append_list(boxes, &shape->fixed);
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        const StudioNodeSide side = order[i];
        const StudioCell beside = studio_meshed_cell_beside(cell, side);
        const StudioNode *neighbour = studio_node_set_node(cell->set, beside);
        const bool joins =
            neighbour && studio_node_connects(cell->node, side, neighbour, beside.param2);
        append_list(boxes, joins ? &shape->connect[side] : &shape->disconnect[side]);
        joined |= joins ? 1U << side : 0;
    }
    if (!joined)
        append_list(boxes, &shape->disconnected);
    if (!(joined & UPRIGHT_SIDES))
        append_list(boxes, &shape->disconnected_sides);
}

static void cut_box(GArray *boxes, guint index, int axis, float at)
{
    StudioNodeBox *box = &g_array_index(boxes, StudioNodeBox, index);
    if (box->from[axis] < at && at < box->to[axis]) {
        StudioNodeBox rest = *box;
        rest.from[axis] = box->to[axis] = at;
        g_array_append_val(boxes, rest);
    }
}

/* So that it can sort their faces, Luanti cuts blended boxes at the borders of cells and at each
 * other's ends. The faces of the cuts show. */
static void cut_for_sorting(GArray *boxes)
{
    const int borders = 4;
    for (int axis = 0; axis < 3; axis++) {
        const guint whole = boxes->len;
        g_autofree StudioNodeBox *ends = g_memdup2(boxes->data, whole * sizeof *ends);
        for (guint i = 0; i < MIN(boxes->len, MOST_BOXES_CUT); i++) {
            for (int border = -borders; border < borders; border++)
                cut_box(boxes, i, axis, (float)border + 0.5f);
            for (guint other = 0; other < whole; other++) {
                cut_box(boxes, i, axis, ends[other].from[axis]);
                cut_box(boxes, i, axis, ends[other].to[axis]);
            }
        }
    }
}

/* Whether the neighbour has the same boxes, or taller ones. */
static bool matches(const StudioMeshedCell *cell, StudioCell beside)
{
    const StudioParam2 meaning = cell->node->param2;
    const bool turns = meaning == STUDIO_PARAM2_FACEDIR || meaning == STUDIO_PARAM2_4DIR ||
                       meaning == STUDIO_PARAM2_WALLMOUNTED;
    return beside.block == cell->cell.block && (!turns || beside.param2 == cell->cell.param2) &&
           (meaning != STUDIO_PARAM2_LEVELED || beside.param2 >= cell->cell.param2);
}

static unsigned shown_sides(const StudioMeshedCell *cell, const StudioNodeBox *box)
{
    unsigned sides = STUDIO_ALL_SIDES;
    for (int axis = 0; axis < 3; axis++)
        if (box->from[axis] < -0.5f || box->to[axis] > 0.5f)
            return sides;
    for (StudioNodeSide side = 0; side < STUDIO_NODE_SIDES; side++) {
        const StudioPos normal = studio_node_side_normal(side);
        const int axis = normal.x ? 0 : normal.y ? 1 : 2;
        const bool at_low = box->from[axis] == -0.5f;
        const bool at_high = box->to[axis] == 0.5f;
        if (!(normal.raw[axis] > 0 ? at_high : at_low))
            continue;
        const StudioCell beside = studio_meshed_cell_at(cell, normal);
        const StudioNode *neighbour = studio_node_set_node(cell->set, beside);
        if ((neighbour && neighbour->drawtype == STUDIO_DRAWTYPE_NORMAL) ||
            (at_low && at_high && cell->node->alpha == STUDIO_NODE_ALPHA_OPAQUE &&
             matches(cell, beside)))
            sides &= ~(1U << side);
    }
    return sides;
}

void studio_gather_node_boxes(const StudioMeshedCell *cell, GArray *boxes)
{
    static void (*const gatherers[])(const StudioMeshedCell *, GArray *) = {
        [STUDIO_BOXES_REGULAR] = gather_fixed,       [STUDIO_BOXES_FIXED] = gather_fixed,
        [STUDIO_BOXES_LEVELED] = gather_fixed,       [STUDIO_BOXES_WALLMOUNTED] = gather_mounted,
        [STUDIO_BOXES_CONNECTED] = gather_connected,
    };
    gatherers[cell->node->shape.type](cell, boxes);
}

void studio_mesh_boxes(const StudioMeshedCell *cell)
{
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(StudioNodeBox));
    studio_gather_node_boxes(cell, boxes);
    if (cell->node->alpha == STUDIO_NODE_ALPHA_BLEND)
        cut_for_sorting(boxes);
    const mat3s turn = studio_node_turn(cell->node, cell->cell.param2);
    for (guint i = 0; i < boxes->len; i++) {
        const StudioNodeBox *box = &g_array_index(boxes, StudioNodeBox, i);
        studio_meshed_cell_add_box(cell, &turn, box, shown_sides(cell, box));
    }
}

/* A post, with two bars to each fence at +X and +Z. The art lies as on any other box, where Luanti
 * picks strips of it. */
void studio_mesh_fence(const StudioMeshedCell *cell)
{
    static const StudioNodeBox post = {{-0.125f, -0.5f, -0.125f}, {0.125f, 0.5f, 0.125f}};
    static const StudioNodeBox bars[] = {
        {{0.125f, 0.1875f, -0.0625f}, {0.875f, 0.3125f, 0.0625f}},
        {{0.125f, -0.3125f, -0.0625f}, {0.875f, -0.1875f, 0.0625f}},
    };
    static const StudioNodeSide sides[] = {STUDIO_NODE_RIGHT, STUDIO_NODE_BACK};
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(StudioNodeBox));
    g_array_append_val(boxes, post);
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        const StudioNode *neighbour =
            studio_node_set_node(cell->set, studio_meshed_cell_beside(cell, sides[i]));
        if (neighbour && neighbour->drawtype == STUDIO_DRAWTYPE_FENCELIKE)
            for (size_t bar = 0; bar < G_N_ELEMENTS(bars); bar++)
                append_turned(boxes, &bars[bar], studio_turn_xz(90 * (float)i));
    }
    const mat3s unturned = glms_mat3_identity();
    for (guint i = 0; i < boxes->len; i++)
        studio_meshed_cell_add_box(cell, &unturned, &g_array_index(boxes, StudioNodeBox, i),
                                   STUDIO_ALL_SIDES);
}
