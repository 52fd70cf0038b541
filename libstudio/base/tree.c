#include "base/tree.h"

#include "base/error.h"
#include "base/file.h"
#include "base/output-private.h"
#include "base/zip-private.h"
#include "config.h"

#include <dirent.h>
#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <stdlib.h>

bool studio_tree_is_at(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    g_autoptr(GBytes) start =
        stream ? g_input_stream_read_bytes(G_INPUT_STREAM(stream), 2, NULL, NULL) : NULL;
    return start && studio_file_starts_with(start, "PK");
}

static bool list_zip(StudioTree *tree, GError **error)
{
    g_autoptr(StudioZip) zip = studio_zip_open(tree->path, error);
    if (!zip)
        return false;
    GError *cause = NULL;
    for (const char *file; (file = studio_zip_next(zip, &cause));)
        if (!g_str_has_prefix(file, ".git/") && !strstr(file, "/.git/"))
            g_ptr_array_add(tree->files, g_strdup(file));
    if (cause)
        g_propagate_error(error, cause);
    return !cause;
}

/* Each folder is listed once, however many links lead to it. */
typedef struct {
    StudioTree *tree;
    StudioWatch *watch;
    char *root;       /* With no link in it. */
    GHashTable *seen; /* The folders' identities. */
    GPtrArray *links; /* They wait, so that a folder is listed under its own name if it has one. */
    size_t entries;
} Walk;

static void add_file(const Walk *walk, const char *name, bool foreign)
{
    char *file = g_strdup(name);
    g_ptr_array_add(walk->tree->files, file);
    if (foreign)
        g_hash_table_add(walk->tree->foreign, file);
}

/* Not GDir, which hides each entry's type and would cost a system call a file. */
static bool list_entry(Walk *walk, const char *name, bool foreign, GError **error)
{
    g_autofree char *path = g_build_filename(walk->tree->path, name, NULL);
    GStatBuf status = {0};
    if (g_stat(path, &status) == 0 && S_ISREG(status.st_mode))
        add_file(walk, name, foreign);
    if (!S_ISDIR(status.st_mode) ||
        !g_hash_table_add(walk->seen, g_strdup_printf("%ju %ju", (uintmax_t)status.st_dev,
                                                      (uintmax_t)status.st_ino)))
        return true;
    studio_watch_add(walk->watch, path);
    DIR *entries = opendir(path);
    if (!entries) {
        g_autofree char *shown = g_filename_display_name(name[0] ? name : ".");
        return studio_fail(error, STUDIO_ERROR_FILE, "%s: %s", shown, g_strerror(errno));
    }

    static const char *const skipped[] = {".", "..", ".git", NULL};
    bool listed = true;
    for (const struct dirent *entry; listed && (entry = readdir(entries));) {
        if (g_strv_contains(skipped, entry->d_name) ||
            g_str_has_prefix(entry->d_name, STUDIO_TEMPORARY_PREFIX))
            continue;
        g_autofree char *child = g_build_filename(name, entry->d_name, NULL);
        listed = studio_file_check_count(++walk->entries, error);
        if (entry->d_type == DT_REG)
            add_file(walk, child, foreign);
        else if (entry->d_type != DT_DIR)
            g_ptr_array_add(walk->links, g_steal_pointer(&child));
        else
            listed = listed && list_entry(walk, child, foreign, error);
    }
    closedir(entries);
    return listed;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* One to a folder that holds the tree would bring in all its neighbours. */
static bool follow_link(Walk *walk, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(walk->tree->path, name, NULL);
    g_autofree char *target = studio_file_resolve(path);
    return studio_file_is_within(walk->root, target) ||
           list_entry(walk, name, !studio_file_is_within(target, walk->root), error);
}

static bool list_folder(StudioTree *tree, StudioWatch *watch, GError **error)
{
    g_autofree char *root = studio_file_resolve(tree->path);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {.tree = tree,
                 .watch = watch,
                 .root = root,
                 .seen = seen,
                 .links = g_ptr_array_new_with_free_func(g_free)};
    bool listed = list_entry(&walk, "", false, error);
    while (listed && walk.links->len > 0) {
        g_autoptr(GPtrArray) links = walk.links;
        walk.links = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_sort(links, compare_paths);
        for (guint i = 0; listed && i < links->len; i++)
            listed = follow_link(&walk, links->pdata[i], error);
    }
    g_ptr_array_unref(walk.links);
    return listed;
}

StudioTree *studio_tree_open(const char *path, StudioWatch *watch, GError **error)
{
    StudioTree *tree = g_new(StudioTree, 1);
    *tree = (StudioTree){.path = g_strdup(path),
                         .is_zip = !g_file_test(path, G_FILE_TEST_IS_DIR),
                         .files = g_ptr_array_new_with_free_func(g_free),
                         .foreign = g_hash_table_new(g_str_hash, g_str_equal)};
    if (tree->is_zip)
        studio_watch_add(watch, path);

    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        studio_error_set(error, STUDIO_ERROR_FILE, "%s", g_strerror(ENOENT));
    } else if (!studio_tree_is_at(path)) {
        studio_error_set(error, STUDIO_ERROR_INVALID, _("This is not a folder or a zip"));
    } else if (tree->is_zip ? list_zip(tree, error) : list_folder(tree, watch, error)) {
        g_ptr_array_sort(tree->files, compare_paths);
        return tree;
    }
    studio_file_blame(path, error);
    studio_tree_free(tree);
    return NULL;
}

void studio_tree_free(StudioTree *tree)
{
    g_free(tree->path);
    g_hash_table_unref(tree->foreign);
    g_ptr_array_unref(tree->files);
    g_free(tree);
}

/* Takes from `left` the files that it has read. False if the reader has had enough. */
static bool read_from_zip(const StudioTree *tree, GHashTable *left, StudioTreeReader *reader,
                          gpointer data, GError **error)
{
    g_autoptr(StudioZip) zip = studio_zip_open(tree->path, error);
    for (const char *file;
         zip && g_hash_table_size(left) > 0 && (file = studio_zip_next(zip, error));) {
        if (!g_hash_table_remove(left, file))
            continue;
        g_autoptr(GError) problem = NULL;
        g_autoptr(GBytes) contents = studio_zip_read(zip, &problem);
        if (!reader(file, contents, problem, data))
            return false;
    }
    return true;
}

static void read_zip(const StudioTree *tree, GPtrArray *files, StudioTreeReader *reader,
                     gpointer data)
{
    g_autoptr(GHashTable) left = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < files->len; i++)
        g_hash_table_add(left, files->pdata[i]);
    g_autoptr(GError) problem = NULL;
    bool going = read_from_zip(tree, left, reader, data, &problem);
    if (!problem)
        studio_error_set(&problem, STUDIO_ERROR_FILE, "%s", g_strerror(ENOENT));
    for (guint i = 0; going && i < files->len; i++)
        if (g_hash_table_contains(left, files->pdata[i]))
            going = reader(files->pdata[i], NULL, problem, data);
}

void studio_tree_read(const StudioTree *tree, GHashTable *wanted, StudioWatch *watch,
                      StudioTreeReader *reader, gpointer data)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, wanted);
    for (gpointer file; tree->files->len > 0 && g_hash_table_iter_next(&each, &file, NULL);)
        if (bsearch(&file, tree->files->pdata, tree->files->len, sizeof file, compare_paths))
            g_ptr_array_add(files, file);
    g_ptr_array_sort(files, compare_paths);
    if (tree->is_zip && files->len > 0) {
        read_zip(tree, files, reader, data);
        return;
    }

    bool going = true;
    for (guint i = 0; going && i < files->len; i++) {
        g_autofree char *path = g_build_filename(tree->path, files->pdata[i], NULL);
        g_autoptr(GError) problem = NULL;
        studio_watch_add(watch, path);
        g_autoptr(GBytes) contents = studio_file_read_unnamed(path, &problem);
        going = reader(files->pdata[i], contents, problem, data);
    }
}
