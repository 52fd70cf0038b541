/* Every setting, group and role, gathered from the materials and the clients. Each list ends with
 * NULL, and lasts as long as the program. */
#pragma once

#include "base/each.h"
#include "settings/material-kind.h"

#include <studio/pack.h>
#include <studio/setting.h>

enum {
    STUDIO_MAX_ROLES = 32
};

/* By their places, which is the order of studio_settings() too. */
const StudioGroup *const *studio_groups(void);

/* In the order of the materials, but with the images that no client reads last. */
const StudioRole *const *studio_roles(void);

/* Those keys, and then the names of the blocks' textures that Scoria looks for in a pack. */
const char *const *studio_known_textures(void);

/* Translated. Any other name comes back as it is. */
const char *studio_texture_label(const char *name);

/* A place in those lists, for arrays that hold something for each. */
guint studio_setting_index(const StudioSetting *setting);
guint studio_role_index(const StudioRole *role);

/* The first role of the main material. */
const StudioRole *studio_main_role(void);

/* NULL if there is none. */
const StudioRole *studio_role_find(const char *key);

const StudioMaterialKind *studio_role_kind(const StudioRole *role);

/* The role that an image's file name suggests, or NULL if the name leaves it unclear. */
const StudioRole *studio_role_guess(const char *name);

/* For where nobody can be asked: the first role of a material that the file is named like, and else
 * the main role. */
const StudioRole *studio_role_assume(const char *path);
