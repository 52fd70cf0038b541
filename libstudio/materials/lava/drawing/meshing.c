#include "materials/lava/lava.h"
#include "materials/lava/settings.h"
#include "mesh/liquid-shape.h"
#include "mesh/material-meshing.h"

static bool shows_top(const StudioScene *scene, StudioPos pos, StudioSide side)
{
    return studio_block_is_lava(studio_scene_block_at(scene, pos)) &&
           !studio_scene_block_at(scene, studio_pos_step(pos, side))->name;
}

static void add_faces(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    const guint first = faces->len;
    studio_liquid_add_faces(scene, pos, faces);
    for (guint i = first; i < faces->len; i++) {
        StudioFace *face = &g_array_index(faces, StudioFace, i);
        if (face->side == STUDIO_SIDE_TOP)
            face->continues = studio_face_edges_where(face, scene, shows_top);
    }
}

const StudioMaterialMeshing studio_lava_meshing = {
    .add_faces = add_faces,
    .wants_lattice = studio_material_makes_lava,
    .relief = &studio_lava_crust_height,
};
