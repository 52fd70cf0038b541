/* A chunk's faces, kept from frame to frame, with what has made them stale. */
#pragma once

#include "mesh/chunk-mesh.h"

/* A box of cells that have changed, if any have. */
typedef struct {
    bool any;
    StudioBox box;
} StudioDamage;

static inline void studio_damage_add(StudioDamage *damage, StudioBox cells)
{
    *damage = (StudioDamage){.any = true,
                             .box = damage->any ? studio_box_join(damage->box, cells) : cells};
}

/* Set the first two, and zero the rest. */
typedef struct {
    StudioBox box;
    StudioMeshing meshing; /* Its nodes must last until it has been planned. */

    StudioChunkMesh *mesh;    /* NULL until it is first renewed. */
    StudioChunkMesh *planned; /* The faces that the next renewal takes, or NULL. */
    StudioDamage changed;     /* The cells near it that have changed since the last. */
} StudioMeshedChunk;

/* Frees its faces. It can then be meshed again. */
void studio_meshed_chunk_clear(StudioMeshedChunk *chunk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StudioMeshedChunk, studio_meshed_chunk_clear)

/* Tells the chunk that cells anywhere in the scene have changed. */
void studio_meshed_chunk_notice(StudioMeshedChunk *chunk, StudioBox cells);

static inline bool studio_meshed_chunk_is_stale(const StudioMeshedChunk *chunk)
{
    return !chunk->mesh || chunk->changed.any;
}

/* The faces that it should have, or NULL if they have yet to be planned. */
static inline const StudioChunkMesh *studio_meshed_chunk_next(const StudioMeshedChunk *chunk)
{
    return studio_meshed_chunk_is_stale(chunk) ? chunk->planned : chunk->mesh;
}

/* Finds those faces. That is a small part of the cost of drawing, and tells what the rest will be.
 */
void studio_meshed_chunk_plan(StudioMeshedChunk *chunk, const StudioScene *scene);

/* Puts them in place. Returns the mesh that they replace, or NULL, for the caller to free. */
StudioChunkMesh *studio_meshed_chunk_renew(StudioMeshedChunk *chunk, const StudioScene *scene);
