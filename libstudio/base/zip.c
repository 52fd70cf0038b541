#include "base/zip-private.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <locale.h>

enum {
    BLOCK_SIZE = 65536,
    FILE_MODE = 0644,
};

/* libarchive drops names that the locale cannot spell, so the thread uses UTF-8 while it works. */
typedef struct {
    locale_t utf8, outer;
} ThreadLocale;

struct StudioZip {
    struct archive *archive;
    struct archive_entry *entry;
    char *path; /* Of that entry. */
    ThreadLocale locale;
    size_t entries; /* So far. */
    double unpacked;
};

static ThreadLocale begin_utf8(void)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", duplocale(LC_GLOBAL_LOCALE));
    return (ThreadLocale){utf8, uselocale(utf8)};
}

static void end_utf8(ThreadLocale locale)
{
    uselocale(locale.outer);
    if (locale.utf8)
        freelocale(locale.utf8);
}

static void set_zip_error(struct archive *archive, GError **error)
{
    const char *cause = archive_error_string(archive);
    studio_error_set(error, STUDIO_ERROR_INVALID, _("The zip is cut short or damaged: %s"),
                     cause ? cause : _("its data ends early"));
}

StudioZip *studio_zip_open(const char *path, GError **error)
{
    StudioZip *zip = g_new0(StudioZip, 1);
    zip->locale = begin_utf8();
    zip->archive = archive_read_new();
    archive_read_support_format_zip_seekable(zip->archive);
    archive_read_set_format_option(zip->archive, "zip", "mac-ext", NULL);
    if (archive_read_open_filename(zip->archive, path, BLOCK_SIZE) == ARCHIVE_OK)
        return zip;
    set_zip_error(zip->archive, error);
    studio_zip_free(zip);
    return NULL;
}

void studio_zip_free(StudioZip *zip)
{
    archive_read_free(zip->archive);
    end_utf8(zip->locale);
    g_free(zip->path);
    g_free(zip);
}

/* A name in UTF-8 with slashes. The format has any other name in code page 437, and Windows tools
 * divide with backslashes. Refuses one that leads out of the zip. */
static char *make_path(const char *name, GError **error)
{
    g_autofree char *path = g_utf8_validate(name, -1, NULL)
                                ? g_strdup(name)
                                : g_convert(name, -1, "UTF-8", "CP437", NULL, NULL, error);
    if (!path)
        return NULL;
    g_autofree char *fenced = g_strconcat("/", g_strdelimit(path, "\\", '/'), "/", NULL);
    if (fenced[1] != '/' && !strstr(fenced, "/../"))
        return g_strdup(g_str_has_prefix(path, "./") ? path + strlen("./") : path);
    studio_error_set(error, STUDIO_ERROR_INVALID, _("The path “%s” leads out of the zip"), path);
    return NULL;
}

static bool count_entry(StudioZip *zip, GError **error)
{
    zip->unpacked += (double)MAX(archive_entry_size(zip->entry), 0);
    if (zip->unpacked / (1 << 20) > STUDIO_FILE_MAX_UNPACKED_MEGABYTES)
        return studio_fail(error, STUDIO_ERROR_TOO_LARGE, _("It unpacks to more than %d MB"),
                           STUDIO_FILE_MAX_UNPACKED_MEGABYTES);
    return studio_file_check_count(++zip->entries, error);
}

const char *studio_zip_next(StudioZip *zip, GError **error)
{
    int status;
    while ((status = archive_read_next_header(zip->archive, &zip->entry)) == ARCHIVE_OK ||
           status == ARCHIVE_WARN) {
        if (!count_entry(zip, error))
            return NULL;
        const char *name = archive_entry_pathname(zip->entry);
        if (!name || archive_entry_filetype(zip->entry) != AE_IFREG || g_str_has_suffix(name, "\\"))
            continue;
        g_free(zip->path);
        return zip->path = make_path(name, error);
    }
    if (status != ARCHIVE_EOF)
        set_zip_error(zip->archive, error);
    return NULL;
}

GBytes *studio_zip_read(StudioZip *zip, GError **error)
{
    const la_int64_t size = archive_entry_size(zip->entry);
    if (!studio_file_check_size(zip->path, size, error))
        return NULL;
    /* Asking for one byte more makes libarchive reach the end, where it tests the checksum. */
    char *data = g_malloc((size_t)size + 1);
    if (archive_read_data(zip->archive, data, (size_t)size + 1) == size)
        return g_bytes_new_take(data, (size_t)size);
    g_free(data);
    set_zip_error(zip->archive, error);
    return NULL;
}

static la_ssize_t append_block(struct archive *archive G_GNUC_UNUSED, void *zip, const void *data,
                               size_t size)
{
    g_byte_array_append(zip, data, (guint)size);
    return (la_ssize_t)size;
}

static bool add_entry(struct archive *archive, const char *name, GBytes *contents)
{
    gsize size;
    const void *data = g_bytes_get_data(contents, &size);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | FILE_MODE);
    archive_entry_set_size(entry, (la_int64_t)size);
    const bool added = archive_write_header(archive, entry) >= ARCHIVE_WARN &&
                       (size == 0 || archive_write_data(archive, data, size) == (la_ssize_t)size);
    archive_entry_free(entry);
    return added;
}

static int compare_paths(gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

/* The same files under their paths in a zip. Two names that become one are refused. */
static GTree *rename_files(GTree *files, GError **error)
{
    g_autoptr(GTree) renamed = g_tree_new_full(compare_paths, NULL, g_free, NULL);
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        g_autofree char *path = make_path(g_tree_node_key(file), error);
        if (!path)
            return NULL;
        if (g_tree_lookup(renamed, path)) {
            studio_error_set(error, STUDIO_ERROR_INVALID,
                             _("Two files would both be “%s” in the zip"), path);
            return NULL;
        }
        g_tree_insert(renamed, g_steal_pointer(&path), g_tree_node_value(file));
    }
    return g_steal_pointer(&renamed);
}

GBytes *studio_zip_encode(GTree *files, GError **error)
{
    g_autoptr(GTree) renamed = rename_files(files, error);
    if (!renamed)
        return NULL;
    const ThreadLocale locale = begin_utf8();
    g_autoptr(GByteArray) zip = g_byte_array_new();
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_per_block(archive, 0);
    bool made = archive_write_open(archive, zip, NULL, append_block, NULL) == ARCHIVE_OK;
    for (GTreeNode *file = g_tree_node_first(renamed); made && file; file = g_tree_node_next(file))
        made = add_entry(archive, g_tree_node_key(file), g_tree_node_value(file));
    made = made && archive_write_close(archive) == ARCHIVE_OK;
    if (!made)
        studio_error_set(error, STUDIO_ERROR_FILE, _("The zip could not be made: %s"),
                         archive_error_string(archive));
    archive_write_free(archive);
    end_utf8(locale);
    return made ? g_byte_array_free_to_bytes(g_steal_pointer(&zip)) : NULL;
}
