/* What decides how a scene's surfaces look: the artist's tuning, the textures and the view. */
#pragma once

#include <studio/setting.h>

G_BEGIN_DECLS

typedef struct StudioMaterial StudioMaterial;

/* What differs between the games, such as how far lava spreads. It lasts as long as the program. */
typedef struct StudioProfile StudioProfile;

/* The built-in art with the client's own values. */
STUDIO_API StudioMaterial *studio_material_new(void);
STUDIO_API StudioMaterial *studio_material_copy(const StudioMaterial *material);
STUDIO_API void studio_material_free(StudioMaterial *material);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioMaterial, studio_material_free)

/* NAME.material.json, which holds the settings and the art of the roles. */
STUDIO_API StudioMaterial *studio_material_load(const char *path, GError **error);
STUDIO_API StudioMaterial *studio_material_decode(GBytes *text, GError **error);

/* Replaces any file at the path, whole or not at all. It refuses a material that could not be
 * opened again. */
STUDIO_API bool studio_material_save(const StudioMaterial *material, const char *path,
                                     GError **error);

STUDIO_API double studio_material_get(const StudioMaterial *material, const StudioSetting *setting);

/* What the client would use, and what a reset returns to. */
STUDIO_API double studio_material_get_default(const StudioMaterial *material,
                                              const StudioSetting *setting);

/* Whether the value was chosen, and so no longer follows the default. */
STUDIO_API bool studio_material_is_set(const StudioMaterial *material,
                                       const StudioSetting *setting);

/* The value must be one that the setting accepts. */
STUDIO_API void studio_material_set(StudioMaterial *material, const StudioSetting *setting,
                                    double value);
STUDIO_API void studio_material_reset(StudioMaterial *material, const StudioSetting *setting);

/* Asks for "KEY=VALUE", as --set does. A failure changes nothing. */
STUDIO_API bool studio_material_assign(StudioMaterial *material, const char *assignment,
                                       GError **error);

STUDIO_API const StudioProfile *studio_material_get_profile(const StudioMaterial *material);

G_END_DECLS
