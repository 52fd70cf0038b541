/* The drawtypes that fill their cell. */
#include "mesh/nodes/drawtypes-private.h"

static void add_cube_side(const StudioMeshedCell *cell, StudioNodeSide side, bool one_sided)
{
    const StudioNodeBox cube = studio_node_box_cube();
    const mat3s turn = studio_node_turn(cell->node, cell->cell.param2);
    StudioPolygon quad = studio_meshed_cell_turned_side(cell, &turn, &cube, side);
    quad.lighting = STUDIO_LIGHTING_CUBE;
    quad.two_sided &= !one_sided;
    studio_meshed_cell_add(cell, &quad);
}

void studio_mesh_cube(const StudioMeshedCell *cell)
{
    for (StudioNodeSide side = 0; side < STUDIO_NODE_SIDES; side++)
        if (!cell->set->is_solid[studio_meshed_cell_beside(cell, side).block])
            add_cube_side(cell, side, true);
}

static bool fills_cell(const StudioNode *node)
{
    return node->drawtype == STUDIO_DRAWTYPE_LIQUID ||
           node->drawtype == STUDIO_DRAWTYPE_GLASSLIKE ||
           node->drawtype == STUDIO_DRAWTYPE_GLASSLIKE_FRAMED ||
           node->drawtype == STUDIO_DRAWTYPE_ALLFACES;
}

static bool is_same_liquid(const StudioNode *a, const StudioNode *b)
{
    return a->liquid.flowing && g_strcmp0(a->liquid.flowing, b->liquid.flowing) == 0;
}

void studio_mesh_source(const StudioMeshedCell *cell)
{
    for (StudioNodeSide side = 0; side < STUDIO_NODE_SIDES; side++) {
        const StudioCell beside = studio_meshed_cell_beside(cell, side);
        const StudioNode *neighbour = studio_node_set_node(cell->set, beside);
        if (beside.block != cell->cell.block && !cell->set->is_solid[beside.block] &&
            !(neighbour && is_same_liquid(cell->node, neighbour)))
            add_cube_side(cell, side, neighbour && fills_cell(neighbour));
    }
}

static bool is_same_at(const StudioMeshedCell *cell, StudioPos offset)
{
    return studio_meshed_cell_at(cell, offset).block == cell->cell.block;
}

/* `inset` moves each pane into the cell. */
static void add_panes(const StudioMeshedCell *cell, int tile, float inset)
{
    for (StudioNodeSide side = 0; side < STUDIO_NODE_SIDES; side++) {
        if (is_same_at(cell, studio_node_side_normal(side)))
            continue;
        const StudioNodeBox cube = studio_node_box_cube();
        StudioPolygon quad = studio_meshed_cell_side(cell, tile, &cube, side);
        quad.lighting = STUDIO_LIGHTING_PANE;
        for (StudioPolygonCorner *corner = quad.corners; corner < quad.corners + 4; corner++)
            corner->position = studio_vec3_along(corner->position, corner->normal, -inset);
        studio_meshed_cell_add(cell, &quad);
    }
}

void studio_mesh_glass(const StudioMeshedCell *cell)
{
    add_panes(cell, STUDIO_FIRST_TILE, 0);
}

/* The bar along the edge between two sides, unless the glass carries on flat or all round it. */
static void add_frame_bar(const StudioMeshedCell *cell, StudioNodeSide first, StudioNodeSide second)
{
    const float inner = 0.438f;
    const StudioPos edge =
        studio_pos_add(studio_node_side_normal(first), studio_node_side_normal(second));
    const bool past_first = is_same_at(cell, studio_node_side_normal(first));
    const bool past_second = is_same_at(cell, studio_node_side_normal(second));
    if (is_same_at(cell, edge) ? past_first && past_second : past_first != past_second)
        return;
    StudioNodeBox bar = studio_node_box_cube();
    for (int axis = 0; axis < 3; axis++) {
        bar.from[axis] = edge.raw[axis] > 0 ? inner : bar.from[axis];
        bar.to[axis] = edge.raw[axis] < 0 ? -inner : bar.to[axis];
    }
    for (StudioNodeSide side = 0; side < STUDIO_NODE_SIDES; side++) {
        const StudioPolygon quad = studio_meshed_cell_side(cell, STUDIO_FIRST_TILE, &bar, side);
        studio_meshed_cell_add(cell, &quad);
    }
}

void studio_mesh_framed_glass(const StudioMeshedCell *cell)
{
    const float inset = 0.003f;
    /* Opposite sides are numbered in pairs. */
    for (StudioNodeSide first = 0; first < STUDIO_NODE_SIDES; first++)
        for (StudioNodeSide second = (first | 1) + 1; second < STUDIO_NODE_SIDES; second++)
            add_frame_bar(cell, first, second);
    add_panes(cell, STUDIO_FIRST_TILE + 1, inset);
}

void studio_mesh_leaves(const StudioMeshedCell *cell)
{
    const StudioNodeBox cube = studio_node_box_cube();
    const mat3s turn = studio_node_turn(cell->node, cell->cell.param2);
    studio_meshed_cell_add_box(cell, &turn, &cube, STUDIO_ALL_SIDES);
}
