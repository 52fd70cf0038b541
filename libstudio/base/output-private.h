/* A file that is written piece by piece, and takes its place only when it is whole. A link is
 * followed, and permissions are kept. Every error starts with the file's path. Use an output on one
 * thread at a time. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Starts the name of every file or folder that holds unfinished work. */
#define STUDIO_TEMPORARY_PREFIX ".scoria-"

enum {
    STUDIO_NEW_FILE_MODE = 0666,
    STUDIO_PRIVATE_FOLDER_MODE = 0700,
    STUDIO_PERMISSION_BITS = 0777,
};

typedef struct StudioOutput StudioOutput;

/* Refuses a path that is read-only, in no folder, or not an ordinary file. */
bool studio_output_check(const char *path, GError **error);

StudioOutput *studio_output_new(const char *path, GError **error);
bool studio_output_write(StudioOutput *output, const void *data, size_t size, GError **error);
bool studio_output_patch(StudioOutput *output, gint64 offset, const void *data, size_t size,
                         GError **error);

/* Whatever the result, the output can then only be freed. */
bool studio_output_commit(StudioOutput *output, GError **error);

/* Without a commit, nothing is left behind and any old file stays whole. */
void studio_output_free(StudioOutput *output);

/* All of that at once, after making the folders on the way for the user alone. */
bool studio_output_write_private(const char *path, GBytes *contents, GError **error);
