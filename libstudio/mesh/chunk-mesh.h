/* The visible faces of one chunk. Outside the scene is air, so its outer faces are drawn. */
#pragma once

#include "mesh/piece.h"
#include "scene/scene.h"

/* A run of quads that share a texture: faces of a block that all face one way, or pieces. A chunk's
 * quads are the faces that are drawn, and then its pieces. */
typedef struct {
    uint8_t block;
    uint8_t side;
    uint8_t cover;
    uint8_t tile;   /* STUDIO_NO_TILE for faces. */
    uint32_t color; /* Of pieces. */
    guint first, count;
} StudioBatch;

typedef struct {
    GArray *faces;      /* Of StudioFace: all but the lattice's, in the order of the batches. */
    guint drawn_faces;  /* The rest of them only hold the light of pieces. */
    GArray *pieces;     /* Of StudioPiece, in the order of the batches. */
    GArray *batches;    /* Of StudioBatch. */
    GArray *lava_faces; /* Of StudioFace: those that are cut into the lattice. */
    GArray *polygons;   /* Of StudioPolygon, in Luanti's order: see `only_polygons`. */
    bool is_cut_short;  /* It has more polygons than a chunk may, and must not be drawn. */
} StudioChunkMesh;

typedef struct {
    const StudioNodeSet *nodes; /* Of the scene's palette. */
    bool with_lattice;  /* Without, the material that would have it is an ordinary liquid. */
    bool only_polygons; /* All cells go into `polygons`, which is otherwise empty. */
} StudioMeshing;

StudioChunkMesh *studio_chunk_mesh_new(const StudioScene *scene, StudioBox box,
                                       StudioMeshing meshing);
void studio_chunk_mesh_free(StudioChunkMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioChunkMesh, studio_chunk_mesh_free)

/* The piece that is a quad of the chunk. */
static inline const StudioPiece *studio_chunk_mesh_piece(const StudioChunkMesh *mesh, guint quad)
{
    return &g_array_index(mesh->pieces, StudioPiece, quad - mesh->drawn_faces);
}

static inline bool studio_batch_has_pieces(const StudioBatch *batch)
{
    return batch->tile != STUDIO_NO_TILE;
}

static inline bool studio_chunk_mesh_is_empty(const StudioChunkMesh *mesh)
{
    return mesh->faces->len == 0 && mesh->lava_faces->len == 0 && mesh->polygons->len == 0;
}
