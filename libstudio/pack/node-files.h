/* What a library has for nodes besides images: the definitions of a node file, the models of a game
 * or mod, and the rules of override.txt. Results are borrowed, and any thread may ask. */
#pragma once

#include "node/model.h"
#include "node/node-table.h"
#include "pack/pack.h"
#include "pack/problems.h"

typedef struct StudioNodeFiles StudioNodeFiles;

/* All is borrowed for as long as the files last. */
typedef struct {
    const StudioPack *pack, *game; /* Either may be NULL. */
    const char *node_file;         /* A path, or NULL. */
    const char *profile;           /* The game whose aliases the rules may use. */
    StudioWatch *watch;
    StudioProblems *problems;
} StudioNodeSources;

/* Reads the node file at once. What is unchanged since `earlier`, which may be NULL, is not decoded
 * again, and what is now broken stays in use. */
StudioNodeFiles *studio_node_files_open(const StudioNodeSources *sources, StudioNodeFiles *earlier);
void studio_node_files_free(StudioNodeFiles *files);

/* NULL if there is no node file, or it could never be read. */
StudioNodeTable *studio_node_files_get_table(const StudioNodeFiles *files);

/* Why the node file cannot be read now, or NULL. */
const char *studio_node_files_get_problem(const StudioNodeFiles *files);

bool studio_node_files_has_model(const StudioNodeFiles *files, const char *name);

/* Read on first use. NULL, with a problem noted, if it is missing or broken. */
StudioModel *studio_node_files_get_model(StudioNodeFiles *files, const char *name);

/* The node with the tiles that the game's and then the pack's rules give it; itself if it has no
 * rule. */
const StudioNode *studio_node_files_override(StudioNodeFiles *files, const StudioNode *node);
