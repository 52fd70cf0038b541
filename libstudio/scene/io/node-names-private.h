/* Between the node names of a schematic and the blocks of a scene. A name is any run of bytes. */
#pragma once

#include "scene/scene.h"

#define STUDIO_NODE_IGNORE "ignore"

/* What a name stands for: a cell, and the name of its StudioPlacement. */
typedef struct {
    StudioCell cell;
    uint8_t name;
} StudioNodeKind;

/* An empty list of GBytes, which owns them. */
GPtrArray *studio_node_names_new(void);

/* Gives a scene that has no blocks those that a list of names needs, and returns a StudioNodeKind
 * for each name, such that studio_node_name() gives it back. */
GArray *studio_node_names_resolve(StudioScene *scene, const GPtrArray *names, GError **error);

/* For the material's game. A block that keeps its name needs no material. */
GBytes *studio_node_name(const StudioScene *scene, StudioNodeKind kind,
                         const StudioMaterial *material);
