/* One entry of a scene file's "blocks". */
#pragma once

#include "base/json-private.h"
#include "world/block.h"

/* A definition that breaks a rule is refused with the name of the field. */
bool studio_block_read_json(StudioPalette *palette, JsonObject *object, GError **error);
JsonObject *studio_block_to_json(const StudioPalette *palette, uint8_t id);
