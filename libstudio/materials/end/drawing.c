#include "render/material-drawing.h"

#include "materials/end/end.h"

#include "materials/sheet/meshing.h"

/* Mineclonia's node box. */
static const StudioSlab slab = {
    .sides = {STUDIO_SIDE_TOP, STUDIO_SIDE_BOTTOM},
    .low = {{-0.5f, -0.5f, -0.5f}},
    .high = {{0.5f, 0.25f, 0.5f}},
};

static void add_faces(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    studio_sheet_add_faces(scene, pos, &slab, faces);
}

/* Its lamps stand half a node from its frame, where Goanna burns a white fringe. */
const StudioMaterialMeshing studio_end_meshing = {.add_faces = add_faces, .has_lining = true};

const StudioMaterialDrawing studio_end_drawing = {};
