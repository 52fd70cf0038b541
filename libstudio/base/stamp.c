#include "base/stamp.h"

#include <glib/gstdio.h>

static gint64 nanoseconds(struct timespec time)
{
    return (gint64)((guint64)time.tv_sec * 1000000000U + (guint64)time.tv_nsec);
}

/* The change time catches a copy that keeps the old modification time. */
StudioStamp studio_stamp_take(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return (StudioStamp){0};
    return (StudioStamp){.exists = true,
                         .inode = status.st_ino,
                         .size = status.st_size,
                         .modified = nanoseconds(status.st_mtim),
                         .changed = nanoseconds(status.st_ctim)};
}

bool studio_stamp_equal(const StudioStamp *a, const StudioStamp *b)
{
    return a->exists == b->exists && a->inode == b->inode && a->size == b->size &&
           a->modified == b->modified && a->changed == b->changed;
}
