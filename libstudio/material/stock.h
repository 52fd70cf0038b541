/* The tunings that come with Scoria: material files with no artwork, compiled into the library. */
#pragma once

#include "material/material.h"

/* Ends with a NULL name. Labels go through studio_setting_translate(). */
const StudioChoice *studio_stock_materials(void);

/* NULL if there is none of that name. */
StudioMaterial *studio_stock_material_load(const char *name);
