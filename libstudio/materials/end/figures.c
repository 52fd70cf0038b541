#include "settings/material-figures.h"

#include "materials/end/end.h"

const StudioMaterialFigures studio_end_figures = {};
