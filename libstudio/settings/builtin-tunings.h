/* The tunings that come with Scoria: material files with no artwork, compiled into the library. */
#pragma once

#include "settings/material.h"

/* Ends with a NULL name. Labels go through studio_setting_translate(). */
const StudioChoice *studio_builtin_tunings(void);

/* NULL if there is none of that name. */
StudioMaterial *studio_builtin_tuning_load(const char *name);
