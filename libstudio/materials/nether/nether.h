/* Goanna's Nether portal: a see-through sheet that bends what is behind it. */
#pragma once

#include "settings/material-kind.h"

extern const StudioMaterialKind studio_nether;

/* Its parts, each in the file of that name. */
extern const struct StudioMaterialMeshing studio_nether_meshing;
extern const struct StudioMaterialDrawing studio_nether_drawing;
extern const struct StudioMaterialChecks studio_nether_checks;
extern const struct StudioMaterialExports studio_nether_exports;
