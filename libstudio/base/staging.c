#include "base/staging.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
    NEW_FOLDER_MODE = 0777
};

struct StudioStaging {
    char *folder;
    char *waiting_room; /* Inside the folder, so on its disk. The files are numbered there. */
    GPtrArray *names;
    bool made_folder;
};

static bool blame(const char *path, int code, GError **error)
{
    studio_error_set(error, STUDIO_ERROR_FILE, _("Cannot write here: %s"), g_strerror(code));
    studio_file_blame(path, error);
    return false;
}

StudioStaging *studio_staging_new(const char *folder, GError **error)
{
    StudioStaging *staging = g_new0(StudioStaging, 1);
    staging->folder = g_strdup(folder);
    staging->names = g_ptr_array_new_with_free_func(g_free);
    staging->made_folder = g_mkdir(folder, NEW_FOLDER_MODE) == 0;
    staging->waiting_room = g_build_filename(folder, ".scoria-XXXXXX", NULL);
    if ((staging->made_folder || errno == EEXIST) && g_mkdtemp(staging->waiting_room))
        return staging;
    blame(folder, errno, error);
    studio_staging_free(staging);
    return NULL;
}

static char *waiting_path(const StudioStaging *staging, guint index)
{
    return g_strdup_printf("%s/%u", staging->waiting_room, index);
}

bool studio_staging_add(StudioStaging *staging, const char *name, GBytes *contents, GError **error)
{
    /* What would stop the commit halfway is looked for now. */
    g_autofree char *target = g_build_filename(staging->folder, name, NULL);
    GStatBuf old;
    const bool exists = g_stat(target, &old) == 0;
    if (exists && S_ISDIR(old.st_mode))
        return blame(target, EISDIR, error);
    if (exists ? g_access(target, W_OK) != 0 : errno != ENOENT)
        return blame(target, errno, error);

    g_autofree char *path = waiting_path(staging, staging->names->len);
    g_ptr_array_add(staging->names, g_strdup(name));
    return studio_file_write(path, contents, error);
}

bool studio_staging_commit(StudioStaging *staging, GError **error)
{
    for (guint i = 0; i < staging->names->len; i++) {
        g_autofree char *path = waiting_path(staging, i);
        g_autofree char *target = g_build_filename(staging->folder, staging->names->pdata[i], NULL);
        g_autofree char *parent = g_path_get_dirname(target);
        if (g_mkdir_with_parents(parent, NEW_FOLDER_MODE) != 0 || g_rename(path, target) != 0)
            return blame(target, errno, error);
    }
    g_ptr_array_set_size(staging->names, 0);
    staging->made_folder = false;
    return true;
}

void studio_staging_free(StudioStaging *staging)
{
    for (guint i = 0; i < staging->names->len; i++) {
        g_autofree char *path = waiting_path(staging, i);
        g_remove(path);
    }
    g_rmdir(staging->waiting_room);
    if (staging->made_folder)
        g_rmdir(staging->folder);
    g_ptr_array_unref(staging->names);
    g_free(staging->waiting_room);
    g_free(staging->folder);
    g_free(staging);
}
