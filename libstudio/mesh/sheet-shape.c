#include "mesh/sheet-shape.h"

typedef struct {
    StudioSide sides[2];
    vec3s low, high;
} Slab;

/* Mineclonia's node boxes. */
static const Slab nether_facing_z = {
    {STUDIO_SIDE_FRONT, STUDIO_SIDE_BACK}, {{-0.5f, -0.5f, -0.1f}}, {{0.5f, 0.5f, 0.1f}}};
static const Slab nether_facing_x = {
    {STUDIO_SIDE_RIGHT, STUDIO_SIDE_LEFT}, {{-0.1f, -0.5f, -0.5f}}, {{0.1f, 0.5f, 0.5f}}};
static const Slab end = {
    {STUDIO_SIDE_TOP, STUDIO_SIDE_BOTTOM}, {{-0.5f, -0.5f, -0.5f}}, {{0.5f, 0.25f, 0.5f}}};

static bool is_frame(const StudioScene *scene, StudioPos pos, StudioSide side G_GNUC_UNUSED)
{
    return studio_block_is_opaque_cube(studio_scene_block_at(scene, pos));
}

void studio_sheet_add_faces(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    const StudioCell cell = studio_world_get(scene->world, pos);
    const Slab *nether = cell.param2 % 2 ? &nether_facing_x : &nether_facing_z;
    const Slab *slab =
        scene->palette.blocks[cell.block].shape == STUDIO_SHAPE_END_SHEET ? &end : nether;
    for (size_t i = 0; i < G_N_ELEMENTS(slab->sides); i++) {
        const StudioSide side = slab->sides[i];
        if (side == STUDIO_SIDE_BOTTOM && is_frame(scene, studio_pos_step(pos, side), side))
            continue;
        StudioFace face = studio_face_of_box(pos, cell.block, side, slab->low, slab->high);
        face.contacts = studio_face_edges_where(&face, scene, is_frame);
        g_array_append_val(faces, face);
    }
}
