/* Whole files in and out. Every error starts with the file's path. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    STUDIO_FILE_MAX_MEGABYTES = 512
};

GBytes *studio_file_read(const char *path, GError **error);

/* Atomic: a failure leaves the old file whole. A link is followed, and permissions are kept. */
bool studio_file_write(const char *path, GBytes *contents, GError **error);

/* Puts the path in front of the message of an error that is already set. */
void studio_file_blame(const char *path, GError **error);

/* A file compiled into the library, such as "art/basalt.png". It must exist. */
GBytes *studio_file_builtin(const char *name);

/* In any case of letters. */
bool studio_file_has_suffix(const char *path, const char *suffix);
