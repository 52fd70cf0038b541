/* Reads one node's definition from the JSON that Luanti writes for its Lua table. */
#pragma once

#include "base/json-private.h"
#include "node/node.h"

typedef struct {
    GStringChunk *strings; /* These two own what the definitions point to. */
    GPtrArray *blocks;
    GHashTable *aliases; /* From name to name. */
} StudioNodeStore;

/* The definition belongs to the store. With no object, it is a plain cube. */
const StudioNode *studio_node_from_json(StudioNodeStore *store, const char *name,
                                        JsonObject *object, GError **error);
