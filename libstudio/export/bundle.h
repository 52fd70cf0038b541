/* The files of an export, in memory until all of them can be written. */
#pragma once

#include "material/kit.h"

enum {
    STUDIO_BUNDLE_MAX_MEGABYTES = 2048
};

typedef struct {
    GTree *files;     /* From a relative path to its GBytes. A lone file's path is "". */
    GPtrArray *notes; /* Translated sentences on what was left out. */
} StudioBundle;

StudioBundle *studio_bundle_new(void);
void studio_bundle_free(StudioBundle *bundle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioBundle, studio_bundle_free)

/* Each takes the contents, and replaces a file of that name. */
void studio_bundle_add(StudioBundle *bundle, const char *name, GBytes *contents);
void studio_bundle_add_text(StudioBundle *bundle, const char *name, GString *text);

/* Writes a lone file, a zip if the path ends in .zip, or else a folder: all of it or nothing.
 *
 * It never touches the kit's files or its pack. A file that Scoria's last export to this path did
 * not leave just so is replaced only with `replace`; the error is then STUDIO_ERROR_EXISTS. Files
 * of that export which this one lacks are removed, unless they have changed since. */
bool studio_bundle_write(const StudioBundle *bundle, const char *path, const StudioKit *kit,
                         bool replace, GError **error);
