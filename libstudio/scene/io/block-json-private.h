/* The blocks of a scene file. */
#pragma once

#include "base/json-private.h"
#include "scene/nodes/block.h"

/* Blocks can name each other, so all are declared before any is defined. */
bool studio_block_declare_json(StudioPalette *palette, JsonObject *object, GError **error);
bool studio_block_define_json(StudioPalette *palette, JsonObject *object, GError **error);

JsonObject *studio_block_to_json(const StudioPalette *palette, uint8_t id);
