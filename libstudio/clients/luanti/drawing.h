/* Luanti's frame: light flooded through the cells, kept in the vertices, times the art's texels. */
#pragma once

#include "render/client-drawing.h"

extern const StudioClientDrawing studio_luanti_drawing;
