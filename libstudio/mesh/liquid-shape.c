#include "mesh/liquid-shape.h"

static const float brim = 0.5f;
static const float thin_edge = -0.48f;

float studio_liquid_level(const StudioBlock *liquid, StudioCell cell)
{
    if (!studio_cell_is_flowing(cell))
        return brim;
    const int lowest = STUDIO_MAX_LIQUID_RANGE - liquid->liquid_range;
    const int steps = MAX((cell.param2 & STUDIO_LIQUID_LEVEL_MASK) - lowest, 0);
    return -brim + ((float)steps + 0.5f) / (float)liquid->liquid_range;
}

static bool is_covered(const StudioScene *scene, StudioPos pos, uint8_t liquid)
{
    return studio_world_get(scene->world, studio_pos_step(pos, STUDIO_SIDE_TOP)).block == liquid;
}

/* From the four cells round the upright edge nearest to `corner`, which is relative to `pos`. */
static float corner_height(const StudioScene *scene, StudioPos pos, uint8_t liquid, vec3s corner)
{
    const StudioPos first = {{pos.x - (corner.x < 0), pos.y, pos.z - (corner.z < 0)}};
    const StudioBox around = {first, {{first.x + 1, first.y, first.z + 1}}};
    float sum = 0;
    int flowing = 0;
    int air = 0;
    STUDIO_BOX_FOR_EACH (each, around) {
        const StudioCell cell = studio_world_get(scene->world, each);
        if (is_covered(scene, each, liquid) ||
            (cell.block == liquid && !studio_cell_is_flowing(cell)))
            return brim;
        if (cell.block == liquid) {
            sum += studio_liquid_level(&scene->palette.blocks[liquid], cell);
            flowing++;
        }
        air += cell.block == STUDIO_AIR;
    }
    return air >= 2 ? thin_edge : sum / (float)flowing;
}

static bool is_hidden(const StudioScene *scene, StudioPos pos, StudioCell cell, StudioSide side)
{
    const StudioCell neighbour = studio_world_get(scene->world, studio_pos_step(pos, side));
    /* Luanti also joins a taller column to its neighbour with a face, but liquid overhead lifts
     * all the corners that it touches to the brim, so that face never has any area. */
    if (neighbour.block == cell.block)
        return true;
    const bool has_headroom = side == STUDIO_SIDE_TOP && studio_cell_is_flowing(cell);
    return !has_headroom && studio_block_is_opaque_cube(&scene->palette.blocks[neighbour.block]);
}

void studio_liquid_add_faces(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    const StudioCell cell = studio_world_get(scene->world, pos);
    for (StudioSide side = 0; side < STUDIO_SIDE_COUNT; side++) {
        if (is_hidden(scene, pos, cell, side))
            continue;
        StudioFace face = studio_face_of_cube(pos, cell.block, side);
        for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++)
            if (face.corners[corner].y > 0)
                face.corners[corner].y =
                    corner_height(scene, pos, cell.block, face.corners[corner]);
        g_array_append_val(faces, face);
    }
}
