#include "base/zip-private.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <locale.h>

enum {
    BLOCK_SIZE = 65536
};

struct StudioZip {
    struct archive *archive;
    struct archive_entry *entry;
    locale_t utf8, outer_locale; /* libarchive drops names that the locale cannot spell. */
};

static void blame_zip(struct archive *archive, GError **error)
{
    const char *cause = archive_error_string(archive);
    studio_error_set(error, STUDIO_ERROR_INVALID, _("The zip is cut short or damaged: %s"),
                     cause ? cause : _("its data ends early"));
}

StudioZip *studio_zip_open(const char *path, GError **error)
{
    StudioZip *zip = g_new0(StudioZip, 1);
    zip->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", duplocale(LC_GLOBAL_LOCALE));
    zip->outer_locale = uselocale(zip->utf8);
    zip->archive = archive_read_new();
    archive_read_support_format_zip_seekable(zip->archive);
    archive_read_set_format_option(zip->archive, "zip", "mac-ext", NULL);
    if (archive_read_open_filename(zip->archive, path, BLOCK_SIZE) == ARCHIVE_OK)
        return zip;
    blame_zip(zip->archive, error);
    studio_zip_free(zip);
    return NULL;
}

void studio_zip_free(StudioZip *zip)
{
    archive_read_free(zip->archive);
    uselocale(zip->outer_locale);
    if (zip->utf8)
        freelocale(zip->utf8);
    g_free(zip);
}

static bool leads_outside(const char *name)
{
    g_autofree char *fenced = g_strconcat("/", name, "/", NULL);
    return name[0] == '/' || strstr(fenced, "/../");
}

const char *studio_zip_next(StudioZip *zip, GError **error)
{
    int status;
    while ((status = archive_read_next_header(zip->archive, &zip->entry)) == ARCHIVE_OK ||
           status == ARCHIVE_WARN) {
        const char *name = archive_entry_pathname(zip->entry);
        if (!name || archive_entry_filetype(zip->entry) != AE_IFREG)
            continue;
        if (!leads_outside(name))
            return g_str_has_prefix(name, "./") ? name + strlen("./") : name;
        g_autofree char *shown = g_filename_display_name(name);
        studio_error_set(error, STUDIO_ERROR_INVALID, _("The path “%s” leads out of the zip"),
                         shown);
        return NULL;
    }
    if (status != ARCHIVE_EOF)
        blame_zip(zip->archive, error);
    return NULL;
}

GBytes *studio_zip_read(StudioZip *zip, GError **error)
{
    const la_int64_t size = archive_entry_size(zip->entry);
    if (!studio_file_check_size(size, error))
        return NULL;
    /* Asking for one byte more makes libarchive reach the end, where it tests the checksum. */
    char *data = g_malloc((size_t)size + 1);
    if (archive_read_data(zip->archive, data, (size_t)size + 1) == size)
        return g_bytes_new_take(data, (size_t)size);
    g_free(data);
    blame_zip(zip->archive, error);
    return NULL;
}
