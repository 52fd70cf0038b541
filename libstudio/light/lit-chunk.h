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
    StudioChunkMesh *mesh;
    StudioLavaLattice *lattice;
    StudioLightmap *lightmap;

    /* Private. */
    StudioBaseLight *lava_base;
    GArray *landed; /* Of StudioLanded. */
} StudioLitChunk;

/* What an update has made stale, and what it cost. */
typedef struct {
    bool lattice;
    bool lightmap;
    bool lava_light;
    int shots;
} StudioChunkChanges;

StudioLitChunk *studio_lit_chunk_new(const StudioScene *scene, const StudioOccluders *occluders,
                                     StudioBox box, bool lava_material);
void studio_lit_chunk_free(StudioLitChunk *chunk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioLitChunk, studio_lit_chunk_free)

/* Builds the lattice if the detail is new, shoots those lights that have not been shot here yet,
 * and brings the lightmap up to date. Scene and occluders must be those that the chunk was made
 * from. */
StudioChunkChanges studio_lit_chunk_update(StudioLitChunk *chunk, const StudioScene *scene,
                                           const StudioOccluders *occluders,
                                           const StudioLighting *lighting, StudioLavaDetail detail);

/* Fills in one for each vertex of the lattice. */
void studio_lit_chunk_resolve_lava(const StudioLitChunk *chunk, StudioLavaLight *lights);
