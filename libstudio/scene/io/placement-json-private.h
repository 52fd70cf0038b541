/* The part of a scene file that keeps what a schematic says of its nodes and layers. */
#pragma once

#include "base/json-private.h"
#include "scene/scene.h"

/* NULL if every node and layer is plain. */
JsonObject *studio_placement_to_json(const StudioScene *scene);

/* Into a scene that has its cells. The member may be absent. */
bool studio_placement_read_member(JsonObject *object, const char *key, StudioScene *scene,
                                  GError **error);
