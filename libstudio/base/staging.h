/* Files for a folder, none of which appears in it until all are written. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct StudioStaging StudioStaging;

/* Makes the folder if it is not there, but not its parent. */
StudioStaging *studio_staging_new(const char *folder, GError **error);

/* `name` is a relative path with no "..". */
bool studio_staging_add(StudioStaging *staging, const char *name, GBytes *contents, GError **error);

/* Replaces files of the same names, and leaves all others alone. */
bool studio_staging_commit(StudioStaging *staging, GError **error);

/* Without a commit, the folder is left as it was found. */
void studio_staging_free(StudioStaging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioStaging, studio_staging_free)
