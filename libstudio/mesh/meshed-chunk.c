#include "mesh/meshed-chunk.h"

#include "mesh/lava-lattice.h"

void studio_meshed_chunk_clear(StudioMeshedChunk *chunk)
{
    g_clear_pointer(&chunk->mesh, studio_chunk_mesh_free);
    g_clear_pointer(&chunk->planned, studio_chunk_mesh_free);
    chunk->changed.any = false;
}

void studio_meshed_chunk_notice(StudioMeshedChunk *chunk, StudioBox cells)
{
    if (studio_box_meets(studio_box_grow(cells, STUDIO_LAVA_FIELD_REACH), chunk->box)) {
        studio_damage_add(&chunk->changed, cells);
        g_clear_pointer(&chunk->planned, studio_chunk_mesh_free);
    }
}

void studio_meshed_chunk_plan(StudioMeshedChunk *chunk, const StudioScene *scene)
{
    if (!chunk->planned)
        chunk->planned = studio_chunk_mesh_new(scene, chunk->box, chunk->meshing);
}

StudioChunkMesh *studio_meshed_chunk_renew(StudioMeshedChunk *chunk, const StudioScene *scene)
{
    studio_meshed_chunk_plan(chunk, scene);
    StudioChunkMesh *old = chunk->mesh;
    chunk->mesh = g_steal_pointer(&chunk->planned);
    chunk->changed.any = false;
    return old;
}
