/* Colours as Luanti's games write them. */
#pragma once

#include "image/color.h"

/* "#RGB", "#RGBA", "#RRGGBB", "#RRGGBBAA", or a CSS name, which "#A" or "#AA" may follow. */
bool studio_color_string_parse(const char *text, StudioPixel *color);
