#include "render/material-drawing.h"

#include "materials/nether/nether.h"

const StudioMaterialDrawing studio_nether_drawing = {};
