/* What one light reaches in one chunk, as plain numbers. Colour, energy and flicker are applied
 * afterwards, so they never need a new shot. */
#pragma once

#include "light/light.h"
#include "light/occluders.h"
#include "light/tile.h"
#include "mesh/chunk-mesh.h"
#include "mesh/lava-lattice.h"

typedef struct {
    guint face;
    StudioTile tile; /* Attenuation × cosine × visibility. */
} StudioFaceHit;

/* Lava's normals change every frame, so only its visibility can be kept. */
typedef struct {
    guint patch;
    bool sees[STUDIO_TILE_SAMPLES]; /* By vertex. */
} StudioPatchHit;

typedef struct {
    StudioSource source;
    GArray *faces;   /* Of StudioFaceHit, ascending. */
    GArray *patches; /* Of StudioPatchHit. */
} StudioShot;

StudioShot *studio_shoot(const StudioSource *source, const StudioOccluders *occluders,
                         const StudioChunkMesh *mesh, const StudioLavaLattice *lattice);
void studio_shot_free(StudioShot *shot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioShot, studio_shot_free)
