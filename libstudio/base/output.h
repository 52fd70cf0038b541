/* A file that is written piece by piece, and takes its place only when it is whole. A link is
 * followed, and permissions are kept. Every error starts with the file's path. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct StudioOutput StudioOutput;

StudioOutput *studio_output_new(const char *path, GError **error);

/* A failure is kept for studio_output_commit(). */
bool studio_output_write(StudioOutput *output, const void *data, size_t size);
bool studio_output_commit(StudioOutput *output, GError **error);

/* Without a commit, nothing is left behind and any old file stays whole. */
void studio_output_free(StudioOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioOutput, studio_output_free)
