/* A material as the command line puts it together, and the scene as it looks with it. */
#pragma once

#include "studio.h"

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
} ScoriaSubject;

/* Starts from `base`, which may be NULL, unless a material is named. Files of the library that
 * cannot be read are left for scoria_subject_check(). */
bool scoria_subject_load(ScoriaSubject *subject, const ScoriaSources *sources,
                         const StudioMaterial *base, GError **error);

/* Fails if the pack or a role's image cannot be read, and prints what else the user should know. */
bool scoria_subject_check(const ScoriaSubject *subject, GError **error);

/* Sets the subject's scene to a copy in its game and with its textures. */
void scoria_subject_place(ScoriaSubject *subject, const StudioScene *scene);

void scoria_subject_clear(ScoriaSubject *subject);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScoriaSubject, scoria_subject_clear)

/* The preset in which to see the images that were named, or NULL if any will do. */
const char *scoria_sources_preset(const ScoriaSources *sources);
