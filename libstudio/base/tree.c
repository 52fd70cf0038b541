#include "base/tree.h"

#include "base/error.h"
#include "base/file.h"
#include "base/zip-private.h"
#include "config.h"

#include <dirent.h>
#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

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

static bool add_file(StudioTree *tree, const char *file, GError **error)
{
    g_ptr_array_add(tree->files, g_strdup(file));
    return tree->files->len <= STUDIO_TREE_MAX_FILES ||
           studio_fail(error, STUDIO_ERROR_TOO_LARGE, _("It holds more than %d files"),
                       STUDIO_TREE_MAX_FILES);
}

static bool list_zip(StudioTree *tree, GError **error)
{
    g_autoptr(StudioZip) zip = studio_zip_open(tree->path, error);
    if (!zip)
        return false;
    GError *cause = NULL;
    for (const char *file; (file = studio_zip_next(zip, &cause));)
        if (!g_str_has_prefix(file, ".git/") && !strstr(file, "/.git/") &&
            !add_file(tree, file, error))
            return false;
    if (cause)
        g_propagate_error(error, cause);
    return !cause;
}

/* The folders on the way to one, so that a link back to any of them is not followed. */
typedef struct Descent {
    GStatBuf status;
    const struct Descent *parent;
} Descent;

static bool goes_in_circles(const Descent *descent)
{
    for (const Descent *above = descent->parent; above; above = above->parent)
        if (above->status.st_dev == descent->status.st_dev &&
            above->status.st_ino == descent->status.st_ino)
            return true;
    return false;
}

/* Not GDir, which hides each entry's type and would cost a system call a file. */
static bool list_folder(StudioTree *tree, const char *folder, const Descent *parent,
                        StudioWatch *watch, GError **error)
{
    g_autofree char *path = g_build_filename(tree->path, folder, NULL);
    Descent descent = {.parent = parent};
    if (g_stat(path, &descent.status) != 0 || !S_ISDIR(descent.status.st_mode))
        return !S_ISREG(descent.status.st_mode) || add_file(tree, folder, error);
    if (goes_in_circles(&descent))
        return true;
    studio_watch_add(watch, path);
    DIR *entries = opendir(path);
    if (!entries) {
        g_autofree char *name = g_filename_display_name(folder[0] ? folder : ".");
        return studio_fail(error, STUDIO_ERROR_FILE, "%s: %s", name, g_strerror(errno));
    }

    static const char *const skipped[] = {".", "..", ".git", NULL};
    bool listed = true;
    for (const struct dirent *entry; listed && (entry = readdir(entries));) {
        if (g_strv_contains(skipped, entry->d_name))
            continue;
        g_autofree char *child = g_build_filename(folder, entry->d_name, NULL);
        listed = entry->d_type == DT_REG ? add_file(tree, child, error)
                                         : list_folder(tree, child, &descent, watch, error);
    }
    closedir(entries);
    return listed;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

StudioTree *studio_tree_open(const char *path, StudioWatch *watch, GError **error)
{
    StudioTree *tree = g_new(StudioTree, 1);
    *tree = (StudioTree){g_strdup(path), !g_file_test(path, G_FILE_TEST_IS_DIR),
                         g_ptr_array_new_with_free_func(g_free)};
    if (tree->is_zip)
        studio_watch_add(watch, path);

    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        studio_error_set(error, STUDIO_ERROR_FILE, "%s", g_strerror(ENOENT));
    } else if (!studio_tree_is_at(path)) {
        studio_error_set(error, STUDIO_ERROR_INVALID, _("This is not a folder or a zip"));
    } else if (tree->is_zip ? list_zip(tree, error) : list_folder(tree, "", NULL, watch, error)) {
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
    for (guint i = 0; i < tree->files->len; i++)
        if (g_hash_table_contains(wanted, tree->files->pdata[i]))
            g_ptr_array_add(files, tree->files->pdata[i]);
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
