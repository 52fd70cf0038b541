#include "base/output-private.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

struct StudioOutput {
    char *path, *target, *temporary;
    FILE *stream;
    bool replaces;
    int failure; /* An errno, or 0. */
};

static bool refuse(const char *path, const char *reason, GError **error)
{
    studio_error_set(error, STUDIO_ERROR_FILE, _("Cannot write the file: %s"), reason);
    studio_file_blame(path, error);
    return false;
}

/* After one failure, nothing succeeds. */
static bool check(StudioOutput *output, bool succeeded, GError **error)
{
    if (!succeeded && !output->failure)
        output->failure = errno ? errno : EIO;
    return !output->failure || refuse(output->path, g_strerror(output->failure), error);
}

bool studio_output_check(const char *path, GError **error)
{
    g_autofree char *target = studio_file_resolve(path);
    g_autofree char *folder = g_path_get_dirname(target);
    GStatBuf old;
    const bool replaces = g_stat(target, &old) == 0;
    if (replaces && !S_ISREG(old.st_mode))
        return refuse(path, _("This is not an ordinary file"), error);
    return ((replaces ? g_access(target, W_OK) == 0 : errno == ENOENT) &&
            g_access(folder, W_OK) == 0) ||
           refuse(path, g_strerror(errno), error);
}

static bool open_temporary(StudioOutput *output, const GStatBuf *old)
{
    g_autofree char *folder = g_path_get_dirname(output->target);
    g_autofree char *temporary = g_build_filename(folder, STUDIO_TEMPORARY_PREFIX "XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, STUDIO_NEW_FILE_MODE);
    if (descriptor < 0)
        return false;
    output->temporary = g_steal_pointer(&temporary);
    if (old)
        fchmod(descriptor, old->st_mode & STUDIO_PERMISSION_BITS);
    output->stream = fdopen(descriptor, "wb");
    return output->stream != NULL;
}

StudioOutput *studio_output_new(const char *path, GError **error)
{
    StudioOutput *output = g_new0(StudioOutput, 1);
    output->path = g_strdup(path);
    output->target = studio_file_resolve(path);

    GStatBuf old;
    output->replaces = g_stat(output->target, &old) == 0;
    if (check(output, open_temporary(output, output->replaces ? &old : NULL), error))
        return output;
    studio_output_free(output);
    return NULL;
}

bool studio_output_write(StudioOutput *output, const void *data, size_t size, GError **error)
{
    return check(output, size == 0 || fwrite(data, 1, size, output->stream) == size, error);
}

bool studio_output_patch(StudioOutput *output, gint64 offset, const void *data, size_t size,
                         GError **error)
{
    return check(output, fseeko(output->stream, offset, SEEK_SET) == 0, error) &&
           studio_output_write(output, data, size, error) &&
           check(output, fseeko(output->stream, 0, SEEK_END) == 0, error);
}

bool studio_output_commit(StudioOutput *output, GError **error)
{
    /* Only where there is an old file to lose is it worth waiting for the disk. */
    if (!check(output, fflush(output->stream) == 0, error) ||
        !check(output, !output->replaces || g_fsync(fileno(output->stream)) == 0, error) ||
        !check(output, fclose(g_steal_pointer(&output->stream)) == 0, error) ||
        !check(output, g_rename(output->temporary, output->target) == 0, error))
        return false;
    g_clear_pointer(&output->temporary, g_free);
    return true;
}

bool studio_output_write_private(const char *path, GBytes *contents, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, STUDIO_PRIVATE_FOLDER_MODE) != 0)
        return refuse(path, g_strerror(errno), error);
    StudioOutput *output = studio_output_check(path, error) ? studio_output_new(path, error) : NULL;
    if (!output)
        return false;
    const bool written = studio_output_write(output, g_bytes_get_data(contents, NULL),
                                             g_bytes_get_size(contents), error) &&
                         studio_output_commit(output, error);
    studio_output_free(output);
    return written;
}

void studio_output_free(StudioOutput *output)
{
    if (output->stream)
        fclose(output->stream);
    if (output->temporary)
        g_remove(output->temporary);
    g_free(output->temporary);
    g_free(output->target);
    g_free(output->path);
    g_free(output);
}
