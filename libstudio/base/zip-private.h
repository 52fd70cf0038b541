/* Walks through the files of a zip, and makes one. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct StudioZip StudioZip;

/* Use and free it on one thread. */
StudioZip *studio_zip_open(const char *path, GError **error);
void studio_zip_free(StudioZip *zip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioZip, studio_zip_free)

/* The next file's path, in UTF-8 with slashes, which lasts until the next call. NULL at the end,
 * and on an error. A path that leads out of the zip is one. */
const char *studio_zip_next(StudioZip *zip, GError **error);

/* The contents of that file. */
GBytes *studio_zip_read(StudioZip *zip, GError **error);

/* Takes a tree from paths to GBytes. The same files always give the same bytes. */
GBytes *studio_zip_encode(GTree *files, GError **error);
