/* A material as the command line puts it together, and the scene as it looks with it. */
#pragma once

#include "internal.h"

/* As typed; any may be NULL. */
typedef struct {
    char *material, *pack, *game, *nodes;
    char *artwork[STUDIO_MAX_ROLES]; /* By studio_role_index(). */
    char **assignments;
} ScoriaSources;

typedef struct {
    StudioMaterial *material;
    StudioScene *scene;
    char *title;
} ScoriaLoaded;

/* Starts from `base`, which may be NULL, unless a material is named. Files of the library that
 * cannot be read are left for scoria_loaded_check(). */
bool scoria_loaded_read(ScoriaLoaded *loaded, const ScoriaSources *sources,
                        const StudioMaterial *base, GError **error);

/* Fails if the pack or a role's image cannot be read, and prints what else the user should know. */
bool scoria_loaded_check(const ScoriaLoaded *loaded, GError **error);

/* Takes a copy of the scene in the material's game, and reads its blocks' textures. */
void scoria_loaded_set_scene(ScoriaLoaded *loaded, const StudioScene *scene);

void scoria_loaded_clear(ScoriaLoaded *loaded);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScoriaLoaded, scoria_loaded_clear)

/* The preset in which to see the images that were named, or NULL if any will do. */
const char *scoria_sources_preset(const ScoriaSources *sources);
