/* Luanti's mesh for a "firelike" node: it stands on a floor, or else clings to walls and ceiling.
 * Goanna does not sort the quads, so their order here shows in the picture. */
#include "mesh/material-meshing.h"
#include "mesh/nodes/fire.h"
#include "mesh/nodes/polygon.h"

#include "materials/flame/flame.h"

static void add_faces(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    const StudioFireQuads quads = studio_fire_quads(scene->world, pos, 1);
    for (int i = 0; i < quads.count; i++) {
        const vec3s corners[STUDIO_CORNER_COUNT] = {
            [STUDIO_CORNER_TOP_LEFT] = studio_vec3_mirror(quads.corners[i][0]),
            [STUDIO_CORNER_TOP_RIGHT] = studio_vec3_mirror(quads.corners[i][1]),
            [STUDIO_CORNER_BOTTOM_RIGHT] = studio_vec3_mirror(quads.corners[i][2]),
            [STUDIO_CORNER_BOTTOM_LEFT] = studio_vec3_mirror(quads.corners[i][3]),
        };
        const StudioFace face =
            studio_face_of_quad(pos, studio_world_get(scene->world, pos).block, corners);
        g_array_append_val(faces, face);
    }
}

const StudioMaterialMeshing studio_flame_meshing = {
    .add_faces = add_faces,
};
