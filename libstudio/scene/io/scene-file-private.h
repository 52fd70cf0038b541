/* Reads a scene file that has already been parsed. */
#pragma once

#include "base/json-private.h"
#include "scene/io/scene-file.h"

/* Sets *material, for the caller to free, if the scene has one. */
StudioScene *studio_scene_from_json(JsonObject *object, StudioMaterial **material, GError **error);
