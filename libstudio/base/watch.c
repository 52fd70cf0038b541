#include "base/watch.h"

#include "base/file.h"

#include <glib/gstdio.h>

typedef struct {
    char *path;
    guint64 stamp;
    bool is_folder;
} Item;

struct StudioWatch {
    GArray *items;
};

static guint64 combine(guint64 hash, guint64 value)
{
    const guint64 golden_ratio = G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    hash = (hash ^ value) * golden_ratio;
    return hash ^ hash >> 32;
}

/* The change time catches a copy that keeps the old modification time. */
static Item look_at(char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return (Item){path};
    const gint64 facts[] = {(gint64)status.st_ino,  status.st_size,        status.st_mtim.tv_sec,
                            status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    guint64 stamp = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        stamp = combine(stamp, (guint64)facts[i]);
    return (Item){path, stamp, S_ISDIR(status.st_mode)};
}

static void clear_item(gpointer item)
{
    g_free(((Item *)item)->path);
}

StudioWatch *studio_watch_new(void)
{
    StudioWatch *watch = g_new(StudioWatch, 1);
    watch->items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(watch->items, clear_item);
    return watch;
}

void studio_watch_free(StudioWatch *watch)
{
    g_array_unref(watch->items);
    g_free(watch);
}

void studio_watch_add(StudioWatch *watch, const char *path)
{
    if (!watch)
        return;
    const Item item = look_at(g_strdup(path));
    g_array_append_val(watch->items, item);
}

guint64 studio_watch_poll(const StudioWatch *watch, bool with_folders)
{
    guint64 changes = 0;
    for (guint i = 0; i < watch->items->len; i++) {
        const Item *item = &g_array_index(watch->items, Item, i);
        if (item->is_folder && !with_folders)
            continue;
        const guint64 stamp = look_at(item->path).stamp;
        if (stamp != item->stamp)
            changes = combine(combine(changes, i + 1), stamp) | 1;
    }
    return changes;
}

bool studio_watch_is_empty(const StudioWatch *watch)
{
    return watch->items->len == 0;
}

bool studio_watch_has(const StudioWatch *watch, const char *path)
{
    for (guint i = 0; i < watch->items->len; i++) {
        const Item *item = &g_array_index(watch->items, Item, i);
        if (!item->is_folder && studio_file_is_same(item->path, path))
            return true;
    }
    return false;
}
