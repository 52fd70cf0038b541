/* PNG as Luanti reads it: every colour type and depth, with gAMA honoured and ICC ignored. */
#pragma once

#include "art/image.h"

StudioImage *studio_png_decode(GBytes *png, GError **error);

/* 8-bit sRGB; with an alpha channel only if some pixel needs one. */
GBytes *studio_png_encode(const StudioImage *image);
bool studio_png_save(const StudioImage *image, const char *path, GError **error);
