#include "mesh/nodes/flowing.h"

#include "mesh/nodes/drawtypes-private.h"

enum {
    LEVEL_TILE = STUDIO_FIRST_SPECIAL_TILE, /* For the top and the bottom. */
    SIDE_TILE,
};

static const float brim = 0.5f;
static const float thin_edge = -0.48f;

float studio_liquid_cell_height(StudioCell cell, int range)
{
    if (!studio_cell_is_flowing(cell))
        return brim;
    const int lowest = STUDIO_MAX_LIQUID_RANGE - range;
    const int steps = MAX((cell.param2 & STUDIO_LIQUID_LEVEL_MASK) - lowest, 0);
    return -brim + ((float)steps + 0.5f) / (float)range;
}

float studio_liquid_corner_height(const StudioWorld *world, StudioPos pos, int range, vec3s corner)
{
    const uint8_t liquid = studio_world_get(world, pos).block;
    const StudioPos first = {{pos.x - (corner.x < 0), pos.y, pos.z - (corner.z < 0)}};
    const StudioBox around = {first, {{first.x + 1, first.y, first.z + 1}}};
    float sum = 0;
    int flowing = 0;
    int air = 0;
    STUDIO_BOX_FOR_EACH (each, around) {
        const StudioCell cell = studio_world_get(world, each);
        if (studio_world_get(world, studio_pos_step(each, STUDIO_SIDE_TOP)).block == liquid ||
            (cell.block == liquid && !studio_cell_is_flowing(cell)))
            return brim;
        if (cell.block == liquid) {
            sum += studio_liquid_cell_height(cell, range);
            flowing++;
        }
        air += cell.block == STUDIO_AIR;
    }
    return air >= 2 ? thin_edge : sum / (float)flowing;
}

/* Turns the tile so that v runs downhill. Cells that slope alike carry the art on. */
static void map_downhill(const StudioMeshedCell *cell, StudioPolygon *top)
{
    const StudioPolygonCorner *corners = top->corners;
    const float back = corners[0].position.y + corners[1].position.y;
    const float front = corners[3].position.y + corners[2].position.y;
    const float left = corners[3].position.y + corners[0].position.y;
    const float right = corners[2].position.y + corners[1].position.y;
    const vec3s slope = studio_vec3(left - right, 0, front - back);
    const vec3s flow =
        slope.x == 0 && slope.z == 0 ? studio_vec3(1, 0, 0) : glms_vec3_normalize(slope);
    const vec3s across = studio_vec3(-flow.z, 0, flow.x);
    const vec3s centre = studio_pos_to_vec3(studio_pos_mirror(cell->pos));
    const float u = glms_vec3_dot(centre, across);
    const float v = glms_vec3_dot(centre, flow);
    for (StudioPolygonCorner *corner = top->corners; corner < top->corners + 4; corner++) {
        corner->uv = (vec2s){{0.5f + (u - floorf(u)) + glms_vec3_dot(corner->position, across),
                              0.5f + (v - floorf(v)) + glms_vec3_dot(corner->position, flow)}};
        corner->normal = glms_vec3_normalize(studio_vec3(slope.x, 1, slope.z));
    }
}

/* Luanti also joins a taller column to its neighbour with a face, but liquid overhead lifts all the
 * corners that it touches to the brim, so that face never has any area. */
void studio_mesh_flowing(const StudioMeshedCell *cell)
{
    const StudioNodeBox cube = studio_node_box_cube();
    for (StudioNodeSide side = 0; side < STUDIO_NODE_SIDES; side++) {
        const uint8_t neighbour = studio_meshed_cell_beside(cell, side).block;
        if (neighbour == cell->cell.block ||
            (side != STUDIO_NODE_TOP && cell->set->is_solid[neighbour]))
            continue;
        const bool upright = side > STUDIO_NODE_BOTTOM;
        StudioPolygon quad =
            studio_meshed_cell_side(cell, upright ? SIDE_TILE : LEVEL_TILE, &cube, side);
        quad.lighting = STUDIO_LIGHTING_PLAIN;
        for (StudioPolygonCorner *corner = quad.corners; corner < quad.corners + 4; corner++) {
            if (corner->position.y > 0)
                corner->position.y =
                    studio_liquid_corner_height(cell->world, cell->pos, cell->block->liquid_range,
                                                studio_vec3_mirror(corner->position));
            corner->light_at = corner->position;
            if (upright)
                corner->uv = (vec2s){{1 - corner->uv.x, brim - corner->position.y}};
        }
        if (side == STUDIO_NODE_TOP)
            map_downhill(cell, &quad);
        studio_meshed_cell_add(cell, &quad);
    }
}
