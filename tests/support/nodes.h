/* A scene of nodes that a test defines for itself. */
#pragma once

#include "mesh/chunk-mesh.h"
#include "mesh/nodes/node-mesh.h"
#include "support/support.h"

typedef struct {
    StudioScene *scene;
    StudioMaterial *material;
} SupportNodes;

/* The definitions are the members of a node file's "nodes", with ' for each quotation mark. The
 * scene is air from −4 to 4. Its game has:
 * - 0.png to 5.png: white, red, green, blue, yellow and cyan;
 * - half.png: red, with its upper half clear;
 * - palette.png: green, then blue;
 * - wedge.obj: the triangle (0, 0, 0), (0.25, 0, 0), (0, 0.5, 0). */
SupportNodes support_nodes(const char *definitions);
void support_nodes_clear(SupportNodes *nodes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SupportNodes, support_nodes_clear)

/* As if it had been read from a schematic. */
void support_nodes_put(const SupportNodes *nodes, const char *name, StudioPos pos, int param2);

/* Meshing with the lattice, under the control material. It lasts until the next call. */
StudioMeshing support_meshing(const StudioScene *scene);

/* The control material over a game's folder. `node_file` may be NULL. */
StudioMaterial *support_game_material(const char *game_folder, const char *node_file);
