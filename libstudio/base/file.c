#include "base/file.h"

#include "base/error.h"
#include "config.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>

enum {
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777,
};

void studio_file_blame(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
}

static bool check_readable(const char *path, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return studio_fail(error, STUDIO_ERROR_FILE, "%s", g_strerror(errno));
    if (S_ISDIR(status.st_mode))
        return studio_fail(error, STUDIO_ERROR_FILE, _("This is a folder, not a file"));
    if (!S_ISREG(status.st_mode))
        return studio_fail(error, STUDIO_ERROR_FILE, _("This is not an ordinary file"));
    if (status.st_size == 0)
        return studio_fail(error, STUDIO_ERROR_INVALID, _("The file is empty"));
    if (status.st_size > (goffset)STUDIO_FILE_MAX_MEGABYTES << 20)
        return studio_fail(error, STUDIO_ERROR_TOO_LARGE, _("The file is larger than %d MB"),
                           STUDIO_FILE_MAX_MEGABYTES);
    return true;
}

GBytes *studio_file_read(const char *path, GError **error)
{
    if (!check_readable(path, error)) {
        studio_file_blame(path, error);
        return NULL;
    }
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_load_bytes(file, NULL, NULL, error);
}

static bool replace(const char *path, GBytes *contents, GError **error)
{
    GStatBuf status;
    int mode = NEW_FILE_MODE;
    if (g_stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode))
            return studio_fail(error, STUDIO_ERROR_FILE, _("This is not an ordinary file"));
        if (g_access(path, W_OK) != 0)
            return studio_fail(error, STUDIO_ERROR_FILE, "%s", g_strerror(errno));
        mode = (int)(status.st_mode & PERMISSION_BITS);
    }

    gsize size;
    const char *data = g_bytes_get_data(contents, &size);
    g_autoptr(GError) cause = NULL;
    if (g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT, mode,
                                 &cause))
        return true;
    /* GLib's message names its temporary file; only the reason at its end concerns the user. */
    const char *reason = g_strrstr(cause->message, ": ");
    return studio_fail(error, STUDIO_ERROR_FILE, _("Cannot write the file: %s"),
                       reason ? reason + strlen(": ") : cause->message);
}

bool studio_file_write(const char *path, GBytes *contents, GError **error)
{
    char *target = realpath(path, NULL);
    const bool written = replace(target ? target : path, contents, error);
    free(target);
    if (!written)
        studio_file_blame(path, error);
    return written;
}

GBytes *studio_file_builtin(const char *name)
{
    g_autofree char *path = g_strconcat(RESOURCE_PREFIX "/", name, NULL);
    GBytes *contents = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_assert(contents != NULL);
    return contents;
}

bool studio_file_has_suffix(const char *path, const char *suffix)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, suffix);
}
