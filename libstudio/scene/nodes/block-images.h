/* Reads the images of a scene's nodes ahead of their drawing. */
#pragma once

#include "scene/nodes/block.h"

/* For either client. It notes no problem, as what is missing may never be drawn. */
void studio_palette_read_tiles(const StudioPalette *palette, const StudioMaterial *material);
