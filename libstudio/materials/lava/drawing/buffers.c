#include "materials/lava/drawing/buffers.h"

#include "materials/lava/drawing/quads.h"

/* Every face has a lattice, and a quad in the buffers. A near lattice is in the buffers too. */
size_t studio_lava_bytes_per_face(StudioLavaDetail detail)
{
    const size_t buffered = sizeof(StudioLavaVertex) + sizeof(StudioLavaLight);
    const size_t near_side = STUDIO_LAVA_SEGMENTS + 1;
    const size_t lattice = detail == STUDIO_LAVA_FAR
                               ? STUDIO_QUAD_VERTICES * sizeof(StudioLavaVertex)
                               : near_side * near_side * (sizeof(StudioLavaVertex) + buffered);
    return lattice + STUDIO_QUAD_VERTICES * buffered;
}

static void upload_patches(StudioLavaBuffers *buffers, const StudioLitChunk *chunk)
{
    const StudioLavaLattice *lattice = chunk->lattice;
    const size_t count = lattice->detail == STUDIO_LAVA_FAR ? 0 : lattice->patch_count;
    buffers->has_stand_in = g_renew(bool, buffers->has_stand_in, count);
    for (size_t i = 0; i < count; i++)
        buffers->has_stand_in[i] = studio_lava_quad_can_stand_in(chunk, i);
    studio_buffer_upload(&buffers->patches.vertices, lattice->vertices,
                         count * studio_lava_lattice_patch_size(lattice) *
                             sizeof *lattice->vertices);
}

static void upload_light(StudioLavaBuffers *buffers, const StudioLitChunk *chunk)
{
    const size_t count = studio_lava_lattice_size(chunk->lattice);
    g_autofree StudioLavaLight *lights = g_new(StudioLavaLight, count);
    studio_lit_chunk_resolve_lava(chunk, lights);
    studio_buffer_upload(&buffers->patches.light, lights,
                         (buffers->has_stand_in ? count : 0) * sizeof *lights);

    g_auto(StudioLavaQuads) quads = studio_lava_quads(chunk, lights);
    const size_t corners = quads.count * STUDIO_QUAD_VERTICES;
    studio_buffer_upload(&buffers->quads.vertices, quads.vertices,
                         corners * sizeof *quads.vertices);
    studio_buffer_upload(&buffers->quads.light, quads.lights, corners * sizeof *quads.lights);
    buffers->quad_count = quads.count;
}

void studio_lava_buffers_upload(void **buffers, const StudioLitChunk *chunk,
                                StudioChunkChanges changes)
{
    if (!*buffers)
        *buffers = g_new0(StudioLavaBuffers, 1);
    if (changes.mesh)
        upload_patches(*buffers, chunk);
    if (changes.lava_light)
        upload_light(*buffers, chunk);
}

void studio_lava_buffers_free(void *data)
{
    StudioLavaBuffers *buffers = data;
    const GLuint names[] = {buffers->patches.vertices, buffers->patches.light,
                            buffers->quads.vertices, buffers->quads.light};
    glDeleteBuffers(G_N_ELEMENTS(names), names);
    g_free(buffers->has_stand_in);
    g_free(buffers);
}
