/* The material as a JSON object, which a scene file embeds whole. */
#pragma once

#include "base/json-private.h"
#include "settings/material-file.h"

StudioMaterial *studio_material_from_json(JsonObject *object, GError **error);
JsonObject *studio_material_to_json(const StudioMaterial *material);

/* Its "settings" member alone. */
JsonObject *studio_material_settings_to_json(const StudioMaterial *material);
