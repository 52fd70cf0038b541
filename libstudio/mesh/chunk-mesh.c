#include "mesh/chunk-mesh.h"

#include "mesh/liquid-shape.h"
#include "mesh/material-meshing.h"

typedef struct {
    StudioChunkMesh *mesh;
    const StudioScene *scene;
    bool with_lattice;
    const StudioMaterialMeshing *materials[STUDIO_MAX_BLOCK_ID + 1]; /* By block; or NULL. */
} Mesher;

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

static void add_cube(const Mesher *mesher, StudioPos pos, uint8_t block)
{
    const StudioScene *scene = mesher->scene;
    for (StudioSide side = 0; side < STUDIO_SIDE_COUNT; side++) {
        if (!shows_side(scene, pos, side))
            continue;
        StudioFace face = studio_face_of_cube(pos, block, side);
        face.continues = studio_face_edges_where(&face, scene, shows_side);
        const StudioMaterialMeshing *ahead =
            mesher->materials[studio_world_get(scene->world, studio_pos_step(pos, side)).block];
        face.is_lining = ahead && ahead->has_lining;
        face.cover = ahead && ahead->wants_lattice ? cover_of(scene, pos, side) : STUDIO_COVER_NONE;
        face.takes_no_light = face.cover == STUDIO_COVER_BED;
        g_array_append_val(mesher->mesh->faces, face);
    }
}

static void add_cell(const Mesher *mesher, StudioPos pos)
{
    const StudioScene *scene = mesher->scene;
    const StudioCell cell = studio_world_get(scene->world, pos);
    if (cell.block == STUDIO_AIR)
        return;
    const StudioBlock *block = &scene->palette.blocks[cell.block];
    const StudioMaterialMeshing *material = mesher->materials[cell.block];
    GArray *faces = mesher->mesh->faces;
    if (material && !material->wants_lattice)
        material->add_faces(scene, pos, faces);
    else if (material && mesher->with_lattice)
        material->add_faces(scene, pos, mesher->mesh->lava_faces);
    else if (studio_block_is_liquid(block))
        studio_liquid_add_faces(scene, pos, faces);
    else if (block->shape == STUDIO_SHAPE_TORCH)
        add_torch(pos, cell, faces);
    else
        add_cube(mesher, pos, cell.block);
}

/* Nearly all of a solid scene is cubes buried in cubes. */
static void add_cells(const Mesher *mesher, StudioBox box)
{
    const StudioBox around = studio_box_grow(box, 1);
    const ptrdiff_t row = studio_box_size(around).x;
    const ptrdiff_t slice = row * studio_box_size(around).y;
    bool *opaque = studio_scene_classify(mesher->scene, around, studio_block_is_opaque_cube);
    const StudioBox starts = studio_box_row_starts(box);
    STUDIO_BOX_FOR_EACH (start, starts) {
        const bool *at = &opaque[studio_box_index(around, start)];
        for (StudioPos pos = start; pos.x <= box.max.x; pos.x++, at++)
            if (!(at[0] && at[-1] && at[1] && at[-row] && at[row] && at[-slice] && at[slice]))
                add_cell(mesher, pos);
    }
    g_free(opaque);
}

static int batch_key(const StudioFace *face)
{
    return (face->block * STUDIO_SIDE_COUNT + face->side) * (STUDIO_COVER_BED + 1) + face->cover;
}

/* The sort is stable. Cells come with z rising, but Luanti's z runs the other way. */
static int compare_faces(gconstpointer a, gconstpointer b)
{
    const StudioFace *left = a;
    const StudioFace *right = b;
    const int order = batch_key(left) - batch_key(right);
    return order == 0 && left->is_free && right->is_free ? right->cell.z - left->cell.z : order;
}

static void gather_batches(StudioChunkMesh *mesh)
{
    g_array_sort(mesh->faces, compare_faces);
    const StudioFace *faces = (const StudioFace *)mesh->faces->data;
    for (guint next = 0; next < mesh->faces->len;) {
        StudioBatch batch = {.block = faces[next].block,
                             .side = faces[next].side,
                             .cover = faces[next].cover,
                             .first = next};
        while (next < mesh->faces->len && batch_key(&faces[next]) == batch_key(&faces[batch.first]))
            next++;
        batch.count = next - batch.first;
        g_array_append_val(mesh->batches, batch);
    }
}

StudioChunkMesh *studio_chunk_mesh_new(const StudioScene *scene, StudioBox box, bool with_lattice)
{
    StudioChunkMesh *mesh = g_new(StudioChunkMesh, 1);
    mesh->faces = g_array_new(FALSE, FALSE, sizeof(StudioFace));
    mesh->batches = g_array_new(FALSE, FALSE, sizeof(StudioBatch));
    mesh->lava_faces = g_array_new(FALSE, FALSE, sizeof(StudioFace));
    Mesher mesher = {.mesh = mesh, .scene = scene, .with_lattice = with_lattice};
    for (int id = 1; id <= STUDIO_MAX_BLOCK_ID; id++)
        if (scene->palette.blocks[id].name)
            mesher.materials[id] = studio_block_meshing(&scene->palette.blocks[id]);
    add_cells(&mesher, box);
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
