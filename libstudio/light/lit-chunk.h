/* One chunk's geometry together with the shots that have landed on it. */
#pragma once

#include "light/base-light.h"
#include "light/shot.h"

/* A lightmap word holds red in its low 10 bits, then green and blue. Each is the fourth root of
 * light / STUDIO_LIGHTMAP_MAX, which keeps steps invisible from a dark cave to beside a lamp. */
enum {
    STUDIO_LIGHTMAP_MAX = 256,
    STUDIO_LIGHTMAP_TILES_ACROSS = 32,
    STUDIO_LIGHTMAP_WIDTH = STUDIO_LIGHTMAP_TILES_ACROSS * STUDIO_TILE_SIDE,
    STUDIO_LIGHT_MASK_WORDS = (STUDIO_MAX_LIGHTS + 31) / 32,
};

typedef struct {
    uint32_t sees[STUDIO_LIGHT_MASK_WORDS]; /* A bit for each of the frame's lights. */
    float base_level;
} StudioLavaLight;

typedef struct {
    StudioBox box;
    StudioChunkMesh *mesh;
    StudioLavaLattice *lattice;

    /* Private. */
    StudioBaseLight *face_base, *lava_base;
    GArray *landed;
    vec3s ambient;
    bool occlusion;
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

/* Builds the lattice if the detail is new, and shoots those lights that have not been shot here
 * yet. Scene and occluders must be those that the chunk was made from. */
StudioChunkChanges studio_lit_chunk_update(StudioLitChunk *chunk, const StudioScene *scene,
                                           const StudioOccluders *occluders,
                                           const StudioLighting *lighting, StudioLavaDetail detail);

/* The lightmap has a tile for each face, in the mesh's order, in rows from the first texel. */
int studio_lightmap_height(guint face_count);
ivec3s studio_lightmap_tile_origin(guint face);
void studio_lit_chunk_resolve_lightmap(const StudioLitChunk *chunk, uint32_t *words);

/* Fills in one for each vertex of the lattice. */
void studio_lit_chunk_resolve_lava(const StudioLitChunk *chunk, StudioLavaLight *lights);
