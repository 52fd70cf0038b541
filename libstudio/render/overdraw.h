/* Bounds the time that a frame takes to fill, by how many surfaces lie behind each pixel. */
#pragma once

#include "render/frame.h"

/* `shown` is the frame's scene without what is cut away. */
bool studio_overdraw_check(const StudioScene *shown, const StudioFrame *frame, GError **error);
