/* Luanti's and Minecraft's rules for finding a texture among a pack's files. */
#pragma once

#include "art/pack.h"

/* Whether Luanti looks in the folder that holds this file. */
bool studio_pack_is_searched(const StudioPack *pack, const char *file);

/* The path under assets/minecraft/textures, or NULL if the file is not there. */
const char *studio_pack_java_path(const char *file);

/* Fills in the findings. `overrides` is the text of every override.txt that applies. */
void studio_pack_search(StudioPack *pack, const char *game, const char *overrides);
