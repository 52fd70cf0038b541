/* NAME.material.json: settings, calibration and embedded artwork in one file that holds no path. */
#pragma once

#include "settings/material.h"

#define STUDIO_MATERIAL_FORMAT "scoria-material"
#define STUDIO_MATERIAL_SUFFIX ".material.json"

StudioMaterial *studio_material_load(const char *path, GError **error);
StudioMaterial *studio_material_decode(GBytes *text, GError **error);

/* The same material always gives the same bytes. */
GBytes *studio_material_encode(const StudioMaterial *material);

/* For a file: refuses a material whose text would be past any of the reader's limits. */
GBytes *studio_material_encode_checked(const StudioMaterial *material, GError **error);

/* Checked in that way, and atomic. */
bool studio_material_save(const StudioMaterial *material, const char *path, GError **error);
