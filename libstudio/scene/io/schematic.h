/* Luanti's .mts schematics: versions 1 to 4 are read, version 4 is written. */
#pragma once

#include "scene/scene.h"

#define STUDIO_SCHEMATIC_SIGNATURE "MTSM"
#define STUDIO_SCHEMATIC_SUFFIX ".mts"

/* Its blocks follow the nodes of the game that its names suggest, until studio_scene_apply_game().
 */
StudioScene *studio_schematic_decode(GBytes *file, GError **error);

/* Uses the names of the material's game. Refuses a scene whose schematic would be past a limit of
 * the reader. */
GBytes *studio_schematic_encode(const StudioScene *scene, const StudioMaterial *material,
                                GError **error);
