/* The crust mask that a material gives on its flat first frame. */
#pragma once

#include "settings/material.h"

/* The mean of the mask, from 0 to 1. */
float studio_lava_crust_share(const StudioMaterial *material);

/* A square in which melt keeps the artwork's colour and crust goes to rock grey. */
StudioImage *studio_lava_draw_mask(const StudioMaterial *material, int size);
