#include "render/material-drawing.h"

#include "materials/lava/lava.h"

const StudioMaterialDrawing studio_lava_drawing = {};
