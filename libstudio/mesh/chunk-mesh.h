/* The visible faces of one chunk. Outside the scene is air, so its outer faces are drawn. */
#pragma once

#include "mesh/face.h"
#include "scene/scene.h"

/* A run of faces that share a block, and so a texture, and that all face one way. */
typedef struct {
    uint8_t block;
    uint8_t side;
    uint8_t cover;
    guint first, count;
} StudioBatch;

typedef struct {
    GArray *faces;      /* Of StudioFace: all but the lattice's, in the order of the batches. */
    GArray *batches;    /* Of StudioBatch. */
    GArray *lava_faces; /* Of StudioFace: those that are cut into the lattice. */
} StudioChunkMesh;

/* Without `with_lattice`, the material that would have it is meshed as an ordinary liquid. */
StudioChunkMesh *studio_chunk_mesh_new(const StudioScene *scene, StudioBox box, bool with_lattice);
void studio_chunk_mesh_free(StudioChunkMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioChunkMesh, studio_chunk_mesh_free)

/* The box that a torch fills, relative to the centre of its cell. */
void studio_torch_extent(StudioCell cell, vec3s *low, vec3s *high);

static inline bool studio_chunk_mesh_is_empty(const StudioChunkMesh *mesh)
{
    return mesh->faces->len == 0 && mesh->lava_faces->len == 0;
}
