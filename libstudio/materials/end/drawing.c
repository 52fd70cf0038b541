#include "render/material-drawing.h"

#include "materials/end/end.h"

const StudioMaterialDrawing studio_end_drawing = {};
