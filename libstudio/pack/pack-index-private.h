/* A pack's images and models by bare name, in the order in which Luanti would choose among them. */
#pragma once

#include "pack/pack.h"

/* Fills in the pack's `images` and `models`. */
void studio_pack_index(StudioPack *pack);

/* The file's name with no folder or extension, for g_free(). */
char *studio_pack_stem_of(const char *file);

/* The image that Luanti would use for a name with no extension, or NULL. `stem` may be NULL. */
const char *studio_pack_find_stem(const StudioPack *pack, const char *stem);

/* Whether the file is in a game's own textures folder, which beats its mods. */
bool studio_pack_has_priority(const StudioPack *pack, const char *file);
