/* The names under which a game has the built-in blocks. */
#pragma once

#include "scene/nodes/block.h"

/* Whether Scoria chose the block's name, and so may write it under another. */
bool studio_block_is_builtin(const StudioBlock *block);

/* What a block is called in a schematic for the material's game; for a liquid, its source or its
 * flowing node. A built-in block becomes the nearest node that the game has, unless it was read
 * from a schematic. Any other keeps its name. The caller frees the result. */
char *studio_block_game_name(const StudioPalette *palette, uint8_t id, bool flowing,
                             const StudioMaterial *material);

/* Whether the block would be written under another name, had it not come from a schematic. */
bool studio_block_would_be_renamed(const StudioBlock *block, const StudioMaterial *material);
