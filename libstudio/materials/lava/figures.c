#include "settings/material-figures.h"

#include "materials/lava/lava.h"

const StudioMaterialFigures studio_lava_figures = {};
