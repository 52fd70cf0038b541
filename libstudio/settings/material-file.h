/* NAME.material.json: settings, calibration and embedded artwork in one file that holds no path. */
#pragma once

#include "settings/material.h"

#include <studio/material.h>

#define STUDIO_MATERIAL_FORMAT "scoria-material"
#define STUDIO_MATERIAL_SUFFIX ".material.json"

/* The same material always gives the same bytes. */
GBytes *studio_material_encode(const StudioMaterial *material);

/* For a file: refuses a material whose text would be past any of the reader's limits. */
GBytes *studio_material_encode_checked(const StudioMaterial *material, GError **error);
