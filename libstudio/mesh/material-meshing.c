#include "mesh/material-meshing.h"

const StudioMaterialMeshing *studio_block_meshing(const StudioBlock *block)
{
    const StudioMaterialKind *kind = studio_block_kind(block);
    return kind ? kind->meshing : NULL;
}

bool studio_meshing_wants_lattice(const StudioMaterial *material)
{
    STUDIO_EACH (StudioMaterialKind, kind, studio_material_kinds())
        if (kind->meshing->wants_lattice)
            return kind->meshing->wants_lattice(material);
    return false;
}

float studio_meshing_most_relief(void)
{
    double most = 0;
    STUDIO_EACH (StudioMaterialKind, kind, studio_material_kinds())
        if (kind->meshing->relief)
            most = fmax(most, kind->meshing->relief->max);
    return (float)most;
}
