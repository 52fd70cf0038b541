#include "clients/goanna/drawing/chunk.h"

#include "render/gl-objects.h"

enum {
    FACE_SPARE_BYTES = 160 /* Room in growing arrays, and a clear face's turn in the blend pass. */
};

/* `place` is right and up in the tile of a face. */
static vec2s lightmap_point(const StudioLightmap *lightmap, guint face, vec2s place)
{
    const vec3s first_sample =
        glms_vec3_adds(studio_pos_to_vec3(studio_lightmap_tile_origin(face)), 0.5f);
    return (vec2s){{(first_sample.x + place.x * (STUDIO_TILE_SIDE - 1)) / STUDIO_LIGHTMAP_WIDTH,
                    (first_sample.y + place.y * (STUDIO_TILE_SIDE - 1)) / (float)lightmap->height}};
}

static StudioBlockVertex face_vertex(const StudioLitChunk *lit, guint quad, StudioCorner corner)
{
    const StudioFace *face = &g_array_index(lit->geometry->mesh->faces, StudioFace, quad);
    const vec2s place = studio_face_place(face, corner);
    return (StudioBlockVertex){
        .position = glms_vec3_add(studio_pos_to_vec3(face->cell), face->corners[corner]),
        .texture = {{place.x, 1 - place.y}},
        .lightmap = lightmap_point(lit->lightmap, quad, place),
        .normal = studio_pos_to_vec3(studio_side_axes(face->side)->normal),
        .contacts = face->contacts,
    };
}

static StudioBlockVertex piece_vertex(const StudioLitChunk *lit, guint quad, StudioCorner corner)
{
    const StudioChunkMesh *mesh = lit->geometry->mesh;
    const StudioPiece *piece = studio_chunk_mesh_piece(mesh, quad);
    const StudioSide side = g_array_index(mesh->faces, StudioFace, piece->face).side;
    const vec2s place =
        studio_side_place(side, glms_vec3_clamp(piece->corners[corner], -0.5f, 0.5f));
    return (StudioBlockVertex){
        .position = glms_vec3_add(studio_pos_to_vec3(piece->cell), piece->corners[corner]),
        .texture = piece->uvs[corner],
        .lightmap = lightmap_point(lit->lightmap, piece->face, place),
        .normal = piece->normal,
    };
}

static void upload_faces(StudioGoannaChunk *chunk)
{
    const StudioLitChunk *lit = chunk->lit;
    const StudioChunkMesh *mesh = lit->geometry->mesh;
    studio_texture_clear(&chunk->lightmap);
    if (mesh->faces->len == 0)
        return;

    const guint quads = mesh->drawn_faces + mesh->pieces->len;
    const size_t count = (size_t)quads * STUDIO_CORNER_COUNT;
    StudioBlockVertex *vertices = g_new(StudioBlockVertex, count);
    StudioBlockVertex *next = vertices;
    for (guint quad = 0; quad < quads; quad++)
        for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++)
            *next++ = quad < mesh->drawn_faces ? face_vertex(lit, quad, corner)
                                               : piece_vertex(lit, quad, corner);
    studio_buffer_upload(&chunk->block_vertices, vertices, count * sizeof *vertices);
    g_free(vertices);
    chunk->lightmap =
        studio_texture_new_plain(GL_RGB10_A2, STUDIO_LIGHTMAP_WIDTH, lit->lightmap->height);
}

/* Only for a chunk that has lattice faces, so some material has the lattice. */
static const StudioLatticeDrawing *lattice_drawing(void)
{
    STUDIO_EACH (StudioMaterialKind, kind, studio_material_kinds())
        if (kind->drawing->lattice)
            return kind->drawing->lattice;
    g_assert_not_reached();
}

void *studio_goanna_chunk_new(StudioCachedChunk *chunk)
{
    StudioGoannaChunk *part = g_new0(StudioGoannaChunk, 1);
    part->lit = studio_lit_chunk_new(&chunk->geometry);
    return part;
}

void studio_goanna_chunk_free(void *client_part)
{
    StudioGoannaChunk *part = client_part;
    if (part->lattice_buffers)
        lattice_drawing()->free(part->lattice_buffers);
    glDeleteBuffers(1, &part->block_vertices);
    studio_texture_clear(&part->lightmap);
    studio_lit_chunk_free(part->lit);
    g_free(part);
}

StudioLavaDetail studio_goanna_chunk_detail(const StudioCachedChunk *chunk,
                                            const StudioFrame *frame)
{
    const StudioLavaDetail near = frame->shoreless ? STUDIO_LAVA_SHORELESS : STUDIO_LAVA_NEAR;
    return chunk->distance < STUDIO_LAVA_FAR_DISTANCE ? near : STUDIO_LAVA_FAR;
}

/* The lightmap is kept twice, in whole rows of tiles. */
StudioChunkBytes studio_goanna_chunk_measure(const StudioCachedChunk *chunk,
                                             const StudioFrame *frame)
{
    const StudioChunkMesh *mesh = studio_meshed_chunk_next(&chunk->geometry);
    const size_t any_face = sizeof(StudioFace) + sizeof(StudioBaseLight) + FACE_SPARE_BYTES;
    const size_t count = mesh->faces->len;
    const size_t rows = (count + STUDIO_LIGHTMAP_TILES_ACROSS - 1) / STUDIO_LIGHTMAP_TILES_ACROSS;
    StudioChunkBytes bytes = {
        .faces = count * any_face + mesh->pieces->len * (sizeof(StudioPiece) + FACE_SPARE_BYTES) +
                 (size_t)(mesh->drawn_faces + mesh->pieces->len) * STUDIO_CORNER_COUNT *
                     sizeof(StudioBlockVertex) +
                 2 * rows * STUDIO_TILE_SIDE * STUDIO_LIGHTMAP_WIDTH * sizeof(uint32_t),
    };
    if (mesh->lava_faces->len > 0)
        bytes.lattice =
            mesh->lava_faces->len * (any_face + lattice_drawing()->bytes_per_face(
                                                    studio_goanna_chunk_detail(chunk, frame)));
    return bytes;
}

void studio_goanna_chunk_upload(StudioCachedChunk *chunk, StudioRendererWork *work)
{
    StudioGoannaChunk *part = chunk->client_part;
    const StudioChunkChanges changes = part->unsent;
    const StudioLightmap *lightmap = part->lit->lightmap;
    if (changes.mesh)
        upload_faces(part);
    if (changes.lightmap)
        glTextureSubImage2D(part->lightmap, 0, 0, 0, STUDIO_LIGHTMAP_WIDTH, lightmap->height,
                            GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, lightmap->words);
    if (part->lit->lattice->patch_count > 0)
        lattice_drawing()->upload(&part->lattice_buffers, part->lit, changes);
    work->meshes += changes.mesh;
    work->shots += (guint64)changes.shots;
}
