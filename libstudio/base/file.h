/* Whole files in and out. Every error starts with the file's path. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    STUDIO_FILE_MAX_MEGABYTES = 512
};

GBytes *studio_file_read(const char *path, GError **error);

/* The same, but the file may be empty, and naming it in an error is left to the caller. */
GBytes *studio_file_read_unnamed(const char *path, GError **error);

/* Refuses a size in bytes that is past the limit. */
bool studio_file_check_size(gint64 size, GError **error);

/* Atomic: a failure leaves the old file whole. A link is followed, and permissions are kept. */
bool studio_file_write(const char *path, GBytes *contents, GError **error);

/* Puts the path in front of the message of an error that is already set. */
void studio_file_blame(const char *path, GError **error);

/* A file compiled into the library, such as "art/basalt.png". It must exist. */
GBytes *studio_file_builtin(const char *name);

/* In any case of letters. */
bool studio_file_has_suffix(const char *path, const char *suffix);
bool studio_file_starts_with(GBytes *contents, const char *signature);

/* Turns a title or a file's name into something safe to put a suffix on: "my-pack". */
char *studio_file_make_stem(const char *title);

/* The absolute path with no link in it, though its last parts need not exist. */
char *studio_file_resolve(const char *path);

/* Whether two paths, either of which may be NULL, lead to one file or folder that exists. */
bool studio_file_is_same(const char *a, const char *b);
