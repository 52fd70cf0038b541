#include "mesh/nodes/cell-private.h"

/* The directions in which u and v grow on each side of a cube. */
static const struct {
    StudioPos u, v;
} side_axes[STUDIO_NODE_SIDES] = {
    [STUDIO_NODE_TOP] = {.u = {{1, 0, 0}}, .v = {{0, 0, -1}}},
    [STUDIO_NODE_BOTTOM] = {.u = {{1, 0, 0}}, .v = {{0, 0, 1}}},
    [STUDIO_NODE_RIGHT] = {.u = {{0, 0, 1}}, .v = {{0, -1, 0}}},
    [STUDIO_NODE_LEFT] = {.u = {{0, 0, -1}}, .v = {{0, -1, 0}}},
    [STUDIO_NODE_BACK] = {.u = {{-1, 0, 0}}, .v = {{0, -1, 0}}},
    [STUDIO_NODE_FRONT] = {.u = {{1, 0, 0}}, .v = {{0, -1, 0}}},
};

static const vec2s corner_uvs[4] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};

StudioPos studio_meshed_cell_in_map_block(const StudioMeshedCell *cell, StudioPos offset)
{
    StudioPos pos = studio_pos_mirror(cell->pos);
    for (int axis = 0; axis < 3; axis++)
        pos.raw[axis] &= STUDIO_MAP_BLOCK_SIZE - 1;
    return studio_pos_add(pos, offset);
}

StudioPolygon studio_meshed_cell_polygon(const StudioMeshedCell *cell, int tile,
                                         StudioPolygonLighting lighting)
{
    return (StudioPolygon){.cell = cell->pos,
                           .light_cell = cell->pos,
                           .corner_count = 4,
                           .block = cell->cell.block,
                           .tile = (uint8_t)tile,
                           .lighting = (uint8_t)lighting,
                           .two_sided = !studio_node_tile(cell->node, tile)->backface_culling};
}

StudioPolygon studio_meshed_cell_quad(const StudioMeshedCell *cell, int tile,
                                      const vec3s corners[4])
{
    StudioPolygon quad = studio_meshed_cell_polygon(cell, tile, STUDIO_LIGHTING_PLAIN);
    const vec3s normal = glms_vec3_normalize(glms_vec3_cross(
        glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[2], corners[0])));
    for (int i = 0; i < 4; i++)
        quad.corners[i] = (StudioPolygonCorner){
            .position = corners[i], .normal = normal, .uv = corner_uvs[i], .light_at = corners[i]};
    return quad;
}

static vec2s uv_on_side(StudioNodeSide side, vec3s point)
{
    return (vec2s){{0.5f + glms_vec3_dot(point, studio_pos_to_vec3(side_axes[side].u)),
                    0.5f + glms_vec3_dot(point, studio_pos_to_vec3(side_axes[side].v))}};
}

StudioPolygon studio_meshed_cell_side(const StudioMeshedCell *cell, int tile,
                                      const StudioNodeBox *box, StudioNodeSide side)
{
    StudioPolygon quad = studio_meshed_cell_polygon(cell, tile, STUDIO_LIGHTING_BOX);
    quad.side = (uint8_t)side;
    const StudioPos normal = studio_node_side_normal(side);
    for (int i = 0; i < 4; i++) {
        StudioPos towards = studio_pos_along(normal, side_axes[side].u, corner_uvs[i].x ? 1 : -1);
        towards = studio_pos_along(towards, side_axes[side].v, corner_uvs[i].y ? 1 : -1);
        vec3s point;
        for (int axis = 0; axis < 3; axis++)
            point.raw[axis] = towards.raw[axis] > 0 ? box->to[axis] : box->from[axis];
        quad.corners[i] = (StudioPolygonCorner){.position = point,
                                                .normal = studio_pos_to_vec3(normal),
                                                .uv = uv_on_side(side, point),
                                                .light_at = point};
    }
    return quad;
}

static StudioNodeSide side_towards(vec3s normal)
{
    StudioNodeSide side = 0;
    while (glms_vec3_dot(normal, studio_pos_to_vec3(studio_node_side_normal(side))) < 0.5f)
        side++;
    return side;
}

/* Which of a world-aligned tile's `scale` parts a cell shows, along an axis of the tile. */
static float part_of_tile(StudioPos pos, StudioPos direction, int scale)
{
    const int along = pos.x * direction.x + pos.y * direction.y + pos.z * direction.z;
    const bool backwards = direction.x + direction.y + direction.z < 0;
    return (float)(backwards ? scale - 1 - -along % scale : along % scale);
}

StudioPolygon studio_meshed_cell_turned_side(const StudioMeshedCell *cell, const mat3s *turn,
                                             const StudioNodeBox *box, StudioNodeSide side)
{
    const mat3s back = glms_mat3_transpose(*turn);
    const StudioNodeSide painted =
        side_towards(glms_mat3_mulv(back, studio_pos_to_vec3(studio_node_side_normal(side))));
    const StudioNodeTile *tile = &cell->node->tiles[painted];
    StudioPolygon quad = studio_meshed_cell_side(cell, painted, box, side);
    const StudioPos pos = studio_meshed_cell_in_map_block(cell, (StudioPos){0});
    for (int i = 0; i < 4; i++) {
        StudioPolygonCorner *corner = &quad.corners[i];
        if (!tile->world_aligned)
            corner->uv = uv_on_side(painted, glms_mat3_mulv(back, corner->position));
        else if (tile->scale > 1)
            corner->uv = glms_vec2_divs(
                glms_vec2_add(corner->uv,
                              (vec2s){{part_of_tile(pos, side_axes[side].u, tile->scale),
                                       part_of_tile(pos, side_axes[side].v, tile->scale)}}),
                (float)tile->scale);
    }
    return quad;
}

/* Luanti stretches a palette to 256 colours, and makes any that are left over white. */
static uint32_t palette_color(const StudioImage *palette, uint8_t param2)
{
    const size_t count = MIN(studio_image_area(palette), UINT8_MAX + 1);
    const size_t index = param2 / ((UINT8_MAX + 1) / count);
    if (index >= count)
        return STUDIO_NO_TINT;
    const StudioPixel pixel = palette->pixels[index];
    return (uint32_t)(pixel.r << 16 | pixel.g << 8 | pixel.b);
}

static void add_layer(const StudioMeshedCell *cell, const StudioPolygon *polygon, int tile)
{
    const StudioBlockNode *block = cell->block;
    if (block->first_alike[tile] == STUDIO_NO_TILE)
        return;
    const StudioNodeTile *shown = studio_node_tile(cell->node, tile);
    StudioPolygon layer = *polygon;
    layer.tile = block->first_alike[tile];
    layer.color = shown->has_color ? shown->color
                  : block->palette ? palette_color(block->palette, cell->cell.param2)
                                   : cell->node->color;
    g_array_append_val(cell->polygons, layer);
}

void studio_meshed_cell_add(const StudioMeshedCell *cell, const StudioPolygon *polygon)
{
    add_layer(cell, polygon, polygon->tile);
    if (polygon->tile < STUDIO_FIRST_OVERLAY)
        add_layer(cell, polygon, STUDIO_FIRST_OVERLAY + polygon->tile);
}

void studio_meshed_cell_add_box(const StudioMeshedCell *cell, const mat3s *turn,
                                const StudioNodeBox *box, unsigned sides)
{
    for (StudioNodeSide side = 0; side < STUDIO_NODE_SIDES; side++) {
        if (!(sides >> side & 1))
            continue;
        StudioPolygon quad = studio_meshed_cell_turned_side(cell, turn, box, side);
        for (int i = 0; i < 4; i++)
            quad.corners[i].position =
                glms_vec3_scale(quad.corners[i].position, cell->node->visual_scale);
        studio_meshed_cell_add(cell, &quad);
    }
}
