/* NAME.scene.json: blocks with their textures, cells, cameras, and optionally a material.
 * studio_contents_load() reads one. */
#pragma once

#include "scene/scene.h"

#include <studio/scene.h>

#define STUDIO_SCENE_FORMAT "scoria-scene"
#define STUDIO_SCENE_SUFFIX ".scene.json"

/* A schematic if the path ends in .mts, and else a scene file, which holds the material too unless
 * that is NULL. The same content always gives the same bytes. Refuses, naming the path and the
 * limit, what could not be opened again. */
GBytes *studio_scene_encode(const StudioScene *scene, const StudioMaterial *material,
                            const char *path, GError **error);
