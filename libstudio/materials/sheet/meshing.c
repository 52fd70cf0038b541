#include "materials/sheet/meshing.h"

static bool is_frame(const StudioScene *scene, StudioPos pos, StudioSide side G_GNUC_UNUSED)
{
    return studio_block_is_opaque_cube(studio_scene_block_at(scene, pos));
}

void studio_sheet_add_faces(const StudioScene *scene, StudioPos pos, const StudioSlab *slab,
                            GArray *faces)
{
    const uint8_t block = studio_world_get(scene->world, pos).block;
    for (size_t i = 0; i < G_N_ELEMENTS(slab->sides); i++) {
        const StudioSide side = slab->sides[i];
        if (side == STUDIO_SIDE_BOTTOM && is_frame(scene, studio_pos_step(pos, side), side))
            continue;
        StudioFace face = studio_face_of_box(pos, block, side, slab->low, slab->high);
        face.contacts = studio_face_edges_where(&face, scene, is_frame);
        g_array_append_val(faces, face);
    }
}
