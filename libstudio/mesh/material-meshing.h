/* The shape of a material's blocks. The preview and the exports both get their faces from it. */
#pragma once

#include "mesh/face.h"

typedef struct StudioMaterialMeshing {
    /* Appends the cell's visible faces to an array of StudioFace. It may look at the cells up to
     * two away, and is called on several threads at once. Faces come from studio_face_of_box(), at
     * most one for each side, or from studio_face_of_quad(), up to a dozen. */
    void (*add_faces)(const StudioScene *scene, StudioPos pos, GArray *faces);

    /* The faces of cubes that look into its cells are a lining, which its own lamps leave unlit. */
    bool has_lining;

    /* For a liquid whose surface moves: its faces go into the mesh's `lava_faces`, to be cut into
     * the lattice of mesh/lava-lattice.h. While this returns false it is an ordinary liquid. Only
     * one material can have the lattice; for all others this is NULL. */
    bool (*wants_lattice)(const StudioMaterial *material);

    /* How far a shader moves the faces, in nodes; or NULL. */
    const StudioSetting *relief;
} StudioMaterialMeshing;

/* NULL for an ordinary block. */
const StudioMaterialMeshing *studio_block_meshing(const StudioBlock *block);

/* Whether any material wants the lattice under this tuning. */
bool studio_meshing_wants_lattice(const StudioMaterial *material);

/* The farthest that any tuning can move a face out of its cell, in nodes. */
float studio_meshing_most_relief(void);
