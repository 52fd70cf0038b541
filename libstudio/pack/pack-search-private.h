/* Luanti's and Minecraft's rules for finding a texture among a pack's files. */
#pragma once

#include "pack/pack.h"

/* Fills in the findings. `overrides` is the text of every override.txt that applies, in the order
 * in which Luanti reads them. */
void studio_pack_search(StudioPack *pack, const char *game, const char *overrides);
