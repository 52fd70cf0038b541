/* Tells a lava's strips by the shape of their names, such as "rocks_lava_source_animated". */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The names have no extension. */
typedef struct {
    char *source;
    char *flowing; /* Or NULL. */
    bool is_known; /* Whether data/texture-names.ini has it. */
} StudioLavaNames;

/* Takes the names of a pack's images with no extension, and sorts them. Returns a new array of
 * StudioLavaNames: every lava in data/texture-names.ini, then the others that the pack has, in byte
 * order. */
GPtrArray *studio_lava_names_pair(GPtrArray *stems);
