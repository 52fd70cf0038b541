#include "render/material-drawing.h"

#include "materials/nether/nether.h"

#include "materials/sheet/meshing.h"

/* Mineclonia's node boxes, for an even and an odd param2. */
static const StudioSlab slabs[] = {
    {
        .sides = {STUDIO_SIDE_FRONT, STUDIO_SIDE_BACK},
        .low = {{-0.5f, -0.5f, -0.1f}},
        .high = {{0.5f, 0.5f, 0.1f}},
    },
    {
        .sides = {STUDIO_SIDE_RIGHT, STUDIO_SIDE_LEFT},
        .low = {{-0.1f, -0.5f, -0.5f}},
        .high = {{0.1f, 0.5f, 0.5f}},
    },
};

static void add_faces(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    studio_sheet_add_faces(scene, pos, &slabs[studio_world_get(scene->world, pos).param2 % 2],
                           faces);
}

const StudioMaterialMeshing studio_nether_meshing = {.add_faces = add_faces};

const StudioMaterialDrawing studio_nether_drawing = {};
