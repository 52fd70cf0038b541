#include "mesh/liquid-shape.h"

#include "mesh/nodes/flowing.h"

static bool is_hidden(const StudioScene *scene, StudioPos pos, StudioCell cell, StudioSide side)
{
    const StudioCell neighbour = studio_world_get(scene->world, studio_pos_step(pos, side));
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
                face.corners[corner].y = studio_liquid_corner_height(
                    scene->world, pos, scene->palette.blocks[cell.block].liquid_range,
                    face.corners[corner]);
        g_array_append_val(faces, face);
    }
}
