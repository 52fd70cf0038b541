/* The file names under which packs keep each texture that Scoria looks for, from
 * data/texture-names.ini. A texture's name is that of its group there. Any thread may call these.
 */
#pragma once

#include <glib.h>

/* The lava's two strips, which are found as a pair. */
#define STUDIO_TEXTURE_LAVA "lava"
#define STUDIO_TEXTURE_LAVA_FLOWING "lava_flowing"

/* Ends with NULL, and lasts as long as the program. */
const char *const *studio_texture_names(void);

/* The texture that a pack gives to blocks of this node's name, or NULL. It lasts likewise. */
const char *studio_texture_for_node(const char *node);

/* The texture that has this among its Luanti file names, or NULL. It lasts likewise. */
const char *studio_texture_for_image(const char *image);

/* The list under one of a texture's keys, such as "java". It may be empty. The caller frees it. */
GStrv studio_texture_list(const char *texture, const char *key);

/* Its Luanti file names with no extension, starting with the one that this game profile uses. The
 * caller frees the list. */
GStrv studio_texture_luanti_names(const char *texture, const char *game);
