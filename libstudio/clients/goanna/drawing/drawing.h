/* How Goanna draws. */
#pragma once

#include "render/client-drawing.h"

extern const StudioClientDrawing studio_goanna_drawing;
