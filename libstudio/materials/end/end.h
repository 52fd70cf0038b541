/* Goanna's End portal: an opaque sheet with planes of stars under it. */
#pragma once

#include "settings/material-kind.h"

extern const StudioMaterialKind studio_end;

/* Its parts, each in the file of that name. */
extern const struct StudioMaterialMeshing studio_end_meshing;
extern const struct StudioMaterialDrawing studio_end_drawing;
extern const struct StudioMaterialChecks studio_end_checks;
extern const struct StudioMaterialExports studio_end_exports;
