#include "render/gl-chunk-private.h"

#include "render/gl-objects.h"
#include "render/lava-quads-private.h"

static StudioBlockVertex block_vertex(const StudioFace *face, StudioCorner corner, guint index,
                                      int lightmap_height)
{
    const StudioSideAxes *axes = studio_side_axes(face->side);
    const vec3s point = face->corners[corner];
    const float right = studio_face_place(face, corner).x;
    const float up = studio_face_place(face, corner).y;
    const vec3s first_sample =
        glms_vec3_adds(studio_pos_to_vec3(studio_lightmap_tile_origin(index)), 0.5f);
    return (StudioBlockVertex){
        .position = glms_vec3_add(studio_pos_to_vec3(face->cell), point),
        .texture = {{right, 1 - up}},
        .lightmap = {{(first_sample.x + right * (STUDIO_TILE_SIDE - 1)) / STUDIO_LIGHTMAP_WIDTH,
                      (first_sample.y + up * (STUDIO_TILE_SIDE - 1)) / (float)lightmap_height}},
        .normal = studio_pos_to_vec3(axes->normal),
        .contacts = face->contacts,
    };
}

StudioGlChunk *studio_gl_chunk_new(StudioLitChunk *lit)
{
    StudioGlChunk *chunk = g_new0(StudioGlChunk, 1);
    chunk->lit = lit;
    return chunk;
}

static void upload_faces(StudioGlChunk *chunk)
{
    const StudioLitChunk *lit = chunk->lit;
    const GArray *faces = lit->mesh->faces;
    studio_texture_clear(&chunk->lightmap);
    if (faces->len == 0)
        return;

    const int lightmap_height = lit->lightmap->height;
    const size_t count = (size_t)faces->len * STUDIO_CORNER_COUNT;
    StudioBlockVertex *vertices = g_new(StudioBlockVertex, count);
    StudioBlockVertex *next = vertices;
    for (guint i = 0; i < faces->len; i++)
        for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++)
            *next++ =
                block_vertex(&g_array_index(faces, StudioFace, i), corner, i, lightmap_height);
    studio_buffer_upload(&chunk->block_vertices, vertices, count * sizeof *vertices);
    g_free(vertices);
    chunk->lightmap = studio_texture_new_plain(GL_RGB10_A2, STUDIO_LIGHTMAP_WIDTH, lightmap_height);
}

static void free_contents(StudioGlChunk *chunk)
{
    const GLuint buffers[] = {chunk->block_vertices, chunk->patches.vertices, chunk->patches.light,
                              chunk->quads.vertices, chunk->quads.light};
    glDeleteBuffers(G_N_ELEMENTS(buffers), buffers);
    studio_texture_clear(&chunk->lightmap);
    studio_lit_chunk_free(chunk->lit);
    g_free(chunk->has_stand_in);
}

void studio_gl_chunk_free(StudioGlChunk *chunk)
{
    if (chunk)
        free_contents(chunk);
    g_free(chunk);
}

void studio_gl_chunk_empty(StudioGlChunk *chunk)
{
    StudioLitChunk *unmade = studio_lit_chunk_new(chunk->lit->box, chunk->lit->with_lattice);
    free_contents(chunk);
    *chunk = (StudioGlChunk){.lit = unmade, .distance = chunk->distance};
}

static void upload_patches(StudioGlChunk *chunk)
{
    const StudioLavaLattice *lattice = chunk->lit->lattice;
    const size_t count = lattice->detail == STUDIO_LAVA_FAR ? 0 : lattice->patch_count;
    chunk->has_stand_in = g_renew(bool, chunk->has_stand_in, count);
    for (size_t i = 0; i < count; i++)
        chunk->has_stand_in[i] = studio_lava_quad_can_stand_in(chunk->lit, i);
    studio_buffer_upload(&chunk->patches.vertices, lattice->vertices,
                         count * studio_lava_lattice_patch_size(lattice) *
                             sizeof *lattice->vertices);
}

static void upload_lava_light(StudioGlChunk *chunk)
{
    const size_t count = studio_lava_lattice_size(chunk->lit->lattice);
    g_autofree StudioLavaLight *lights = g_new(StudioLavaLight, count);
    studio_lit_chunk_resolve_lava(chunk->lit, lights);
    studio_buffer_upload(&chunk->patches.light, lights,
                         (chunk->has_stand_in ? count : 0) * sizeof *lights);

    g_auto(StudioLavaQuads) quads = studio_lava_quads(chunk->lit, lights);
    const size_t corners = quads.count * STUDIO_QUAD_VERTICES;
    studio_buffer_upload(&chunk->quads.vertices, quads.vertices, corners * sizeof *quads.vertices);
    studio_buffer_upload(&chunk->quads.light, quads.lights, corners * sizeof *quads.lights);
    chunk->quad_count = quads.count;
}

void studio_gl_chunk_refresh(StudioGlChunk *chunk, StudioChunkChanges changes)
{
    const StudioLightmap *lightmap = chunk->lit->lightmap;
    if (changes.mesh)
        upload_faces(chunk);
    if (changes.lightmap)
        glTextureSubImage2D(chunk->lightmap, 0, 0, 0, STUDIO_LIGHTMAP_WIDTH, lightmap->height,
                            GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, lightmap->words);

    if (chunk->lit->lattice->patch_count == 0)
        return;
    if (changes.mesh)
        upload_patches(chunk);
    if (changes.lava_light)
        upload_lava_light(chunk);
}
