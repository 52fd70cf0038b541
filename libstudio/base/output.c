#include "base/output.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

enum {
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777,
};

struct StudioOutput {
    char *path, *target, *temporary;
    FILE *stream;
    bool replaces;
    int failure; /* An errno, or 0. */
};

static bool check(StudioOutput *output, bool succeeded)
{
    if (!succeeded && !output->failure)
        output->failure = errno ? errno : EIO;
    return !output->failure;
}

static void explain(const StudioOutput *output, const char *reason, GError **error)
{
    studio_error_set(error, STUDIO_ERROR_FILE, _("Cannot write the file: %s"), reason);
    studio_file_blame(output->path, error);
}

static bool open_temporary(StudioOutput *output, const GStatBuf *old)
{
    g_autofree char *folder = g_path_get_dirname(output->target);
    g_autofree char *temporary = g_build_filename(folder, ".scoria-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    if (descriptor < 0)
        return false;
    output->temporary = g_steal_pointer(&temporary);
    if (old)
        fchmod(descriptor, old->st_mode & PERMISSION_BITS);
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
    if (output->replaces && !S_ISREG(old.st_mode))
        explain(output, _("This is not an ordinary file"), error);
    else if (!check(output, !output->replaces || g_access(output->target, W_OK) == 0) ||
             !check(output, open_temporary(output, output->replaces ? &old : NULL)))
        explain(output, g_strerror(output->failure), error);
    else
        return output;
    studio_output_free(output);
    return NULL;
}

bool studio_output_write(StudioOutput *output, const void *data, size_t size)
{
    return check(output, size == 0 || fwrite(data, 1, size, output->stream) == size);
}

bool studio_output_commit(StudioOutput *output, GError **error)
{
    /* Only where there is an old file to lose is it worth waiting for the disk. */
    check(output, fflush(output->stream) == 0);
    check(output, !output->replaces || g_fsync(fileno(output->stream)) == 0);
    if (!check(output, fclose(g_steal_pointer(&output->stream)) == 0) ||
        !check(output, g_rename(output->temporary, output->target) == 0)) {
        explain(output, g_strerror(output->failure), error);
        return false;
    }
    g_clear_pointer(&output->temporary, g_free);
    return true;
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
