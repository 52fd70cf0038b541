/* A place to see a material in: blocks, cells, cameras and a look. */
#pragma once

#include <studio/block.h>
#include <studio/material.h>
#include <studio/world.h>

G_BEGIN_DECLS

typedef struct StudioScene StudioScene;

#ifndef STUDIO_INTERNAL
/* Only the library makes scenes, as members of its own follow these. */
struct StudioScene {
    StudioPalette palette;
    StudioWorld *world; /* Every cell's block must be air or be in the palette. */
};
#endif

/* All air, with no blocks defined. */
STUDIO_API StudioScene *studio_scene_new(StudioBox bounds, GError **error);
STUDIO_API StudioScene *studio_scene_copy(const StudioScene *scene);
STUDIO_API void studio_scene_free(StudioScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioScene, studio_scene_free)

/* A preset such as "pool", or an example; NULL if there is none of that name. */
STUDIO_API StudioScene *studio_preset_load(const char *name);

/* A scene file or a schematic. Unless `material` is NULL, it gets the file's material or NULL. */
STUDIO_API StudioScene *studio_scene_load(const char *path, StudioMaterial **material,
                                          GError **error);

/* Writes a schematic if the path ends in .mts, and else a scene file, which holds the material too
 * unless that is NULL. It replaces any file at the path, whole or not at all, and refuses a scene
 * that could not be opened again. */
STUDIO_API bool studio_scene_save(const StudioScene *scene, const StudioMaterial *material,
                                  const char *path, GError **error);

/* The first saved camera, or one that takes in the whole scene. */
STUDIO_API StudioCamera studio_scene_get_camera(const StudioScene *scene);
STUDIO_API void studio_scene_add_camera(StudioScene *scene, const char *name,
                                        const StudioCamera *camera);

/* Gives the lava of a preset or a schematic the game's range, and pours a preset's again. */
STUDIO_API void studio_scene_apply_profile(StudioScene *scene, const StudioProfile *profile);

G_END_DECLS
