/* How a file stood at one moment, to tell later whether it has changed. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A plain value. Zeroed, it stands for a file that was not there. */
typedef struct {
    bool exists;
    guint64 inode;
    gint64 size, modified, changed; /* The times are in nanoseconds. */
} StudioStamp;

/* Take it before reading the file, so that no change can slip between the two. */
StudioStamp studio_stamp_take(const char *path);

bool studio_stamp_equal(const StudioStamp *a, const StudioStamp *b);
