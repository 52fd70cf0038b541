/* Tells a lava's strips by the shape of their names, such as "rocks_lava_source_animated". */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The names have no extension. */
typedef struct {
    char *source;
    char *flowing; /* Or NULL. */
    bool is_known; /* Whether the table of names has it. */
} StudioLavaNames;

/* An array of StudioLavaNames: every lava of the slots' and then those that only `stems`
 * has, in byte order. Sorts `stems`. */
GPtrArray *studio_lava_names_pair(GPtrArray *stems);
