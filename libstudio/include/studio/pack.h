/* Gives a material the artist's images. A failure leaves the material as it was. */
#pragma once

#include <studio/material.h>

G_BEGIN_DECLS

/* The parts that a lone image can play, such as "lava" and "nether". The list ends with NULL. */
STUDIO_API const char *const *studio_role_keys(void);

/* A texture pack, mod or game, as a folder or a zip; or NULL to close the one that is open. Images
 * are read when they are first needed. */
STUDIO_API bool studio_material_open_pack(StudioMaterial *material, const char *path,
                                          GError **error);

/* A tile or strip for one of studio_role_keys(), which lies over what the pack has. */
STUDIO_API bool studio_material_open_image(StudioMaterial *material, const char *role,
                                           const char *path, GError **error);

/* Whether the pack, or an image that has been read, has changed on disk. */
STUDIO_API bool studio_material_is_stale(const StudioMaterial *material);

/* Reads the changed files again. */
STUDIO_API bool studio_material_reload(StudioMaterial *material, GError **error);

/* The pack's title, or an image's name. */
STUDIO_API char *studio_material_get_title(const StudioMaterial *material);

G_END_DECLS
