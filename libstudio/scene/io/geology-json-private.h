/* The generator of a scene file. */
#pragma once

#include "base/json-private.h"
#include "scene/nodes/block.h"

#include <studio/geology.h>

/* Into a geology that is empty. */
bool studio_geology_read_json(StudioGeology *geology, const StudioPalette *palette,
                              JsonObject *object, GError **error);
JsonObject *studio_geology_to_json(const StudioGeology *geology, const StudioPalette *palette);
