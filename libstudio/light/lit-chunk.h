/* One chunk's geometry together with the shots that have landed on it. */
#pragma once

#include "light/lightmap.h"

enum {
    STUDIO_LIGHT_MASK_WORDS = (STUDIO_MAX_LIGHTS + 31) / 32
};

typedef struct {
    uint32_t sees[STUDIO_LIGHT_MASK_WORDS]; /* A bit for each of the frame's lights. */
    float base_level;
} StudioLavaLight;

typedef struct {
    StudioBox box;
    StudioChunkMesh *mesh; /* These three are there after the first update. */
    StudioLavaLattice *lattice;
    StudioLightmap *lightmap;

    /* Private. */
    bool with_lattice;
    StudioChunkMesh *planned; /* For the next update to take. */
    StudioBaseLight *lava_base;
    GArray *landed;                /* Of StudioLanded. */
    StudioDamage cells, occluders; /* What has changed since the last update. */
} StudioLitChunk;

/* What an update has made stale, and what it cost. */
typedef struct {
    bool mesh;
    bool lightmap;
    bool lava_light;
    int shots; /* Whole ones. */
} StudioChunkChanges;

StudioLitChunk *studio_lit_chunk_new(StudioBox box, bool with_lattice);
void studio_lit_chunk_free(StudioLitChunk *chunk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioLitChunk, studio_lit_chunk_free)

/* Tells the chunk that cells anywhere in the scene have changed, and whether occluders were among
 * them. */
void studio_lit_chunk_notice(StudioLitChunk *chunk, StudioBox cells, bool occluders);

static inline bool studio_lit_chunk_needs_mesh(const StudioLitChunk *chunk)
{
    return !chunk->mesh || chunk->cells.any;
}

/* The faces that the next update will leave, or NULL if they have yet to be planned. */
const StudioChunkMesh *studio_lit_chunk_next_mesh(const StudioLitChunk *chunk);

/* Finds those faces. That is a small part of an update's cost, and tells what the rest will be. */
void studio_lit_chunk_plan(StudioLitChunk *chunk, const StudioScene *scene);

/* The bytes of the shots that it holds. */
size_t studio_lit_chunk_shots_size(const StudioLitChunk *chunk);

/* A bound on that after the next update, for a chunk that has been planned. A `close` bound looks
 * at each face for each new light. */
size_t studio_lit_chunk_next_shots_size(const StudioLitChunk *chunk, const StudioLighting *lighting,
                                        bool close);

/* Meshes, shoots and resolves whatever is new or was affected by a change. */
StudioChunkChanges studio_lit_chunk_update(StudioLitChunk *chunk, const StudioScene *scene,
                                           const StudioOccluders *occluders,
                                           const StudioLighting *lighting, StudioLavaDetail detail);

/* Fills in one for each vertex of the lattice. */
void studio_lit_chunk_resolve_lava(const StudioLitChunk *chunk, StudioLavaLight *lights);

/* Whether any light but the sun falls on its lava. */
bool studio_lit_chunk_has_lamps(const StudioLitChunk *chunk);
