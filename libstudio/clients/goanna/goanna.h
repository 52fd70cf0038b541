/* Goanna, the Godot client. */
#pragma once

#include "settings/client.h"

extern const StudioClient studio_goanna;
extern const struct StudioClientDrawing studio_goanna_drawing;
