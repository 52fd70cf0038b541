#include "settings/material-figures.h"

#include "materials/nether/nether.h"

const StudioMaterialFigures studio_nether_figures = {};
