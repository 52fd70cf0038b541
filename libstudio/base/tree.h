/* The files of a folder or a zip. A zip is read in place. The list never changes once it is open,
 * so any thread may read from a tree. */
#pragma once

#include "base/watch.h"

typedef struct {
    char *path;
    bool is_zip;
    /* Relative paths with slashes, in byte order. It leaves out .git folders, and in a folder the
     * temporary files of Scoria's own unfinished output. */
    GPtrArray *files;
    GHashTable *foreign; /* The set of those that a link leads to, outside the folder. */
} StudioTree;

/* Whether the path leads to a folder, or to a file that starts as a zip does. */
bool studio_tree_is_at(const char *path);

/* Adds the zip, or every folder, to `watch` unless that is NULL. */
StudioTree *studio_tree_open(const char *path, StudioWatch *watch, GError **error);
void studio_tree_free(StudioTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioTree, studio_tree_free)

/* Borrows either the file's contents or why it cannot be read. Returning false ends the reading. */
typedef bool StudioTreeReader(const char *file, GBytes *contents, const GError *problem,
                              gpointer data);

/* Calls `reader` for each file of the tree that is in the set `wanted`. Ask for many at once, as a
 * zip is walked from end to end. Adds each to `watch` unless that is NULL. */
void studio_tree_read(const StudioTree *tree, GHashTable *wanted, StudioWatch *watch,
                      StudioTreeReader *reader, gpointer data);
