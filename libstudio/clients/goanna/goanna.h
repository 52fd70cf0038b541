/* Goanna, the Godot client. */
#pragma once

#include "settings/client.h"

extern const StudioClient studio_goanna;
