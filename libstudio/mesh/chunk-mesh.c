#include "mesh/chunk-mesh.h"

#include "mesh/liquid-shape.h"
#include "mesh/sheet-shape.h"

void studio_torch_extent(StudioCell cell, vec3s *low, vec3s *high)
{
    /* Luanti's wallmounted directions: ceiling, floor, then the walls at its +x, −x, +z, −z. */
    static const vec3s mounts[8] = {
        {{0, 1, 0}}, {{0, 0, 0}}, {{1, 0, 0}}, {{-1, 0, 0}}, {{0, 0, -1}}, {{0, 0, 1}},
    };
    const float to_the_wall = 0.375f;
    /* A param2 that was never set is more often a standing torch than a hanging one. */
    const vec3s mount = mounts[cell.param2 ? cell.param2 % G_N_ELEMENTS(mounts) : 1];
    *low = studio_vec3_along(studio_vec3(-0.0625f, -0.5f, -0.0625f), mount, to_the_wall);
    *high = studio_vec3_along(studio_vec3(0.0625f, 0.125f, 0.0625f), mount, to_the_wall);
}

static void add_torch(StudioPos pos, StudioCell cell, GArray *faces)
{
    vec3s low;
    vec3s high;
    studio_torch_extent(cell, &low, &high);
    for (StudioSide side = 0; side <= STUDIO_SIDE_TOP; side++) {
        const StudioFace face = studio_face_of_box(pos, cell.block, side, low, high);
        g_array_append_val(faces, face);
    }
}

/* Two crossed planes, each seen from both sides. */
static void add_flame(StudioPos pos, uint8_t block, GArray *faces)
{
    for (StudioSide side = 0; side < STUDIO_UPRIGHT_SIDE_COUNT; side++) {
        const vec3s across = glms_vec3_abs(studio_pos_to_vec3(studio_side_axes(side)->normal));
        const vec3s high = studio_vec3_along(glms_vec3_broadcast(0.5f), across, -0.5f);
        StudioFace face = studio_face_of_box(pos, block, side, glms_vec3_negate(high), high);
        face.takes_no_light = true;
        g_array_append_val(faces, face);
    }
}

static bool shows_side(const StudioScene *scene, StudioPos pos, StudioSide side)
{
    const StudioBlock *block = studio_scene_block_at(scene, pos);
    const StudioBlock *neighbour = studio_scene_block_at(scene, studio_pos_step(pos, side));
    return block->name && block->shape == STUDIO_SHAPE_CUBE && neighbour != block &&
           !studio_block_is_opaque_cube(neighbour);
}

/* For a side that looks into lava. */
static StudioCover cover_of(const StudioScene *scene, StudioPos pos, StudioSide side)
{
    if (side != STUDIO_SIDE_TOP)
        return STUDIO_COVER_BANK;
    const StudioBox above = studio_box_shift((StudioBox){{{-1, 1, -1}}, {{1, 1, 1}}}, pos);
    STUDIO_BOX_FOR_EACH (each, above) {
        const StudioCell cell = studio_world_get(scene->world, each);
        const StudioBlock *block = &scene->palette.blocks[cell.block];
        if (studio_block_is_lava(block) ? studio_cell_is_flowing(cell)
                                        : !studio_block_is_opaque_cube(block))
            return STUDIO_COVER_BANK;
    }
    return STUDIO_COVER_BED;
}

static void add_cube(const StudioScene *scene, StudioPos pos, uint8_t block, GArray *faces)
{
    for (StudioSide side = 0; side < STUDIO_SIDE_COUNT; side++) {
        if (!shows_side(scene, pos, side))
            continue;
        StudioFace face = studio_face_of_cube(pos, block, side);
        face.continues = studio_face_edges_where(&face, scene, shows_side);
        const StudioBlock *ahead = studio_scene_block_at(scene, studio_pos_step(pos, side));
        face.lines_end_sheet = ahead->shape == STUDIO_SHAPE_END_SHEET;
        face.cover = studio_block_is_lava(ahead) ? cover_of(scene, pos, side) : STUDIO_COVER_NONE;
        face.takes_no_light = face.cover == STUDIO_COVER_BED;
        g_array_append_val(faces, face);
    }
}

static bool shows_lava_top(const StudioScene *scene, StudioPos pos, StudioSide side)
{
    return studio_block_is_lava(studio_scene_block_at(scene, pos)) &&
           !studio_scene_block_at(scene, studio_pos_step(pos, side))->name;
}

static void add_lava(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    const guint first = faces->len;
    studio_liquid_add_faces(scene, pos, faces);
    for (guint i = first; i < faces->len; i++) {
        StudioFace *face = &g_array_index(faces, StudioFace, i);
        if (face->side == STUDIO_SIDE_TOP)
            face->continues = studio_face_edges_where(face, scene, shows_lava_top);
    }
}

static void add_cell(StudioChunkMesh *mesh, const StudioScene *scene, StudioPos pos,
                     bool lava_material)
{
    const StudioCell cell = studio_world_get(scene->world, pos);
    if (cell.block == STUDIO_AIR)
        return;
    const StudioBlock *block = &scene->palette.blocks[cell.block];
    if (lava_material && studio_block_is_lava(block))
        add_lava(scene, pos, mesh->lava_faces);
    else if (studio_block_is_liquid(block))
        studio_liquid_add_faces(scene, pos, mesh->faces);
    else if (studio_block_is_sheet(block))
        studio_sheet_add_faces(scene, pos, mesh->faces);
    else if (block->shape == STUDIO_SHAPE_TORCH)
        add_torch(pos, cell, mesh->faces);
    else if (block->shape == STUDIO_SHAPE_FLAME)
        add_flame(pos, cell.block, mesh->faces);
    else
        add_cube(scene, pos, cell.block, mesh->faces);
}

/* Nearly all of a solid scene is cubes buried in cubes. */
static void add_cells(StudioChunkMesh *mesh, const StudioScene *scene, StudioBox box,
                      bool lava_material)
{
    const StudioBox around = studio_box_grow(box, 1);
    const ptrdiff_t row = studio_box_size(around).x;
    const ptrdiff_t slice = row * studio_box_size(around).y;
    bool *opaque = studio_scene_classify(scene, around, studio_block_is_opaque_cube);
    const StudioBox starts = studio_box_row_starts(box);
    STUDIO_BOX_FOR_EACH (start, starts) {
        const bool *at = &opaque[studio_box_index(around, start)];
        for (StudioPos pos = start; pos.x <= box.max.x; pos.x++, at++)
            if (!(at[0] && at[-1] && at[1] && at[-row] && at[row] && at[-slice] && at[slice]))
                add_cell(mesh, scene, pos, lava_material);
    }
    g_free(opaque);
}

static int batch_key(const StudioFace *face)
{
    return (face->block * STUDIO_SIDE_COUNT + face->side) * (STUDIO_COVER_BED + 1) + face->cover;
}

static int compare_batches(gconstpointer a, gconstpointer b)
{
    return batch_key(a) - batch_key(b);
}

static void gather_batches(StudioChunkMesh *mesh)
{
    g_array_sort(mesh->faces, compare_batches);
    const StudioFace *faces = (const StudioFace *)mesh->faces->data;
    for (guint next = 0; next < mesh->faces->len;) {
        StudioBatch batch = {faces[next].block, faces[next].side, faces[next].cover, .first = next};
        while (next < mesh->faces->len && compare_batches(&faces[next], &faces[batch.first]) == 0)
            next++;
        batch.count = next - batch.first;
        g_array_append_val(mesh->batches, batch);
    }
}

StudioChunkMesh *studio_chunk_mesh_new(const StudioScene *scene, StudioBox box, bool lava_material)
{
    StudioChunkMesh *mesh = g_new(StudioChunkMesh, 1);
    mesh->faces = g_array_new(FALSE, FALSE, sizeof(StudioFace));
    mesh->batches = g_array_new(FALSE, FALSE, sizeof(StudioBatch));
    mesh->lava_faces = g_array_new(FALSE, FALSE, sizeof(StudioFace));
    add_cells(mesh, scene, box, lava_material);
    gather_batches(mesh);
    return mesh;
}

void studio_chunk_mesh_free(StudioChunkMesh *mesh)
{
    g_array_unref(mesh->faces);
    g_array_unref(mesh->batches);
    g_array_unref(mesh->lava_faces);
    g_free(mesh);
}
