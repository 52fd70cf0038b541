/* Luanti's .mts schematics: versions 1 to 4 are read, version 4 is written. */
#pragma once

#include "scene/scene.h"

#define STUDIO_SCHEMATIC_SIGNATURE "MTSM"
#define STUDIO_SCHEMATIC_SUFFIX ".mts"

/* Appends to `notes` a translated sentence (g_free) for each thing that is guessed. */
StudioScene *studio_schematic_decode(GBytes *file, GPtrArray *notes, GError **error);

/* Refuses a scene whose schematic would be past a limit of the reader. */
GBytes *studio_schematic_encode(const StudioScene *scene, GError **error);
