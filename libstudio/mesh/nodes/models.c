#include "mesh/nodes/drawtypes-private.h"

static void add_triangles(const StudioMeshedCell *cell, const StudioModel *model, mat3s turn)
{
    for (int i = 0; i < model->count; i++) {
        const StudioModelTriangle *triangle = &model->triangles[i];
        StudioPolygon polygon =
            studio_meshed_cell_polygon(cell, triangle->tile, STUDIO_LIGHTING_MODEL);
        polygon.corner_count = 3;
        polygon.two_sided &= !cell->block->has_plain_model;
        for (int k = 0; k < 3; k++) {
            const StudioModelVertex *vertex = &triangle->corners[k];
            const float *at = vertex->position;
            const float *normal = vertex->normal;
            const vec3s position = glms_vec3_scale(
                glms_mat3_mulv(turn, studio_vec3(at[0], at[1], at[2])), cell->node->visual_scale);
            polygon.corners[k] = (StudioPolygonCorner){
                .position = position,
                .normal = glms_mat3_mulv(turn, studio_vec3(normal[0], normal[1], normal[2])),
                .uv = {{vertex->uv[0], vertex->uv[1]}},
                .light_at = position,
            };
        }
        studio_meshed_cell_add(cell, &polygon);
    }
}

static void add_stand_in(const StudioMeshedCell *cell)
{
    static const StudioNodeBox box = {{-0.375f, -0.5f, -0.375f}, {0.375f, 0.25f, 0.375f}};
    for (StudioNodeSide side = 0; side < STUDIO_NODE_SIDES; side++) {
        StudioPolygon quad = studio_meshed_cell_side(cell, STUDIO_FIRST_TILE, &box, side);
        quad.two_sided = false;
        quad.color = STUDIO_NO_TINT;
        for (int i = 0; i < 4; i++)
            quad.corners[i].uv = (vec2s){{(float)(i == 1 || i == 2), (float)(i >= 2)}};
        g_array_append_val(cell->polygons, quad);
    }
}

void studio_mesh_model(const StudioMeshedCell *cell)
{
    const StudioBlockNode *block = cell->block;
    const uint8_t param2 = cell->cell.param2;
    const mat3s turn = glms_mat3_mul(studio_node_turn(cell->node, param2),
                                     studio_turn_xz(studio_node_degrees(cell->node, param2)));
    if (block->lacks_model)
        add_stand_in(cell);
    else if (!block->wall_model)
        add_triangles(cell, block->model, turn);
    else if (studio_mount_is_wall(studio_node_mount(cell->node, param2)))
        add_triangles(cell, block->wall_model, turn);
    else
        add_triangles(cell, block->model, glms_mat3_identity());
}
