#include "render/gl-chunk-private.h"

#include "render/gl-objects-private.h"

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

void studio_gl_chunk_free(StudioGlChunk *chunk)
{
    if (!chunk)
        return;
    const GLuint buffers[] = {chunk->block_vertices, chunk->lava_vertices, chunk->lava_light};
    glDeleteBuffers(G_N_ELEMENTS(buffers), buffers);
    studio_texture_clear(&chunk->lightmap);
    studio_lit_chunk_free(chunk->lit);
    g_free(chunk);
}

static void upload_lava_light(StudioGlChunk *chunk, size_t vertex_count)
{
    StudioLavaLight *lights = g_new(StudioLavaLight, vertex_count);
    studio_lit_chunk_resolve_lava(chunk->lit, lights);
    studio_buffer_upload(&chunk->lava_light, lights, vertex_count * sizeof *lights);
    g_free(lights);
}

void studio_gl_chunk_refresh(StudioGlChunk *chunk, StudioChunkChanges changes)
{
    const StudioLightmap *lightmap = chunk->lit->lightmap;
    if (changes.mesh)
        upload_faces(chunk);
    if (changes.lightmap)
        glTextureSubImage2D(chunk->lightmap, 0, 0, 0, STUDIO_LIGHTMAP_WIDTH, lightmap->height,
                            GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, lightmap->words);

    const StudioLavaLattice *lattice = chunk->lit->lattice;
    const size_t vertex_count = studio_lava_lattice_size(lattice);
    if (changes.mesh && vertex_count > 0)
        studio_buffer_upload(&chunk->lava_vertices, lattice->vertices,
                             vertex_count * sizeof *lattice->vertices);
    if (changes.lava_light && vertex_count > 0)
        upload_lava_light(chunk, vertex_count);
}
