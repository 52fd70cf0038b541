/* The artist's named presets: material files in the user's data folder. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Sorted. */
GPtrArray *scoria_preset_names(void);

/* Any name gives a file in the folder. */
char *scoria_preset_path(const char *name);
