/* Goanna's flame: the art on Luanti's fire mesh, coloured by how hot each texel is, in a halo. */
#pragma once

#include "settings/material-kind.h"

extern const StudioMaterialKind studio_flame;

/* Its parts, each in the file of that name. */
extern const struct StudioMaterialMeshing studio_flame_meshing;
extern const struct StudioMaterialDrawing studio_flame_drawing;
extern const struct StudioMaterialFigures studio_flame_figures;
extern const struct StudioMaterialChecks studio_flame_checks;
extern const struct StudioMaterialExports studio_flame_exports;
