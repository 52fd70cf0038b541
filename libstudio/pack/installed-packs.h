/* The texture packs that the user's Luanti offers. The caller frees both results. */
#pragma once

#include <glib.h>

/* The textures folder in Luanti's user folder, or NULL if it is in none of the usual places. */
char *studio_find_textures_folder(void);

/* The paths of the packs in that folder, sorted by name. */
GPtrArray *studio_list_installed_packs(const char *textures_folder);
