/* Nodes and models for the blocks that no game defines. */
#pragma once

#include "node/model.h"
#include "scene/nodes/block.h"

/* The node of the block's shape and light; for a liquid, its source or its flowing node. The tiles
 * that it shows have an empty string as their image. For g_free(). */
StudioNode *studio_plain_node_new(const StudioBlock *block, bool flowing);

/* A torch that shows the whole of its image, seen from the front only. On a wall it is for a
 * wall-mounted node. It lasts for ever. */
const StudioModel *studio_plain_torch(bool on_wall);
