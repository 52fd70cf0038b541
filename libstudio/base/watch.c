#include "base/watch.h"

#include "base/file.h"

#include <glib/gstdio.h>
#include <linux/magic.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/vfs.h>

enum {
    MOST_MONITORS = 2000 /* A user has only so many, and GLib does not say when they run out. */
};

/* File systems that <linux/magic.h> leaves out. */
enum {
    GFS2_MAGIC = 0x01161970,
    LUSTRE_MAGIC = 0x0bd00bd0,
    VIRTUALBOX_MAGIC = 0x786f4256,
};

typedef struct {
    char *path;
    guint64 stamp;
    bool is_folder;
} Item;

struct StudioWatch {
    pthread_mutex_t lock;
    GArray *items; /* It only grows. */
};

/* The lock is not held while the system is asked about a file, which can be slow. The copy borrows
 * the paths. */
static GArray *copy_items(const StudioWatch *watch)
{
    pthread_mutex_t *lock = (pthread_mutex_t *)&watch->lock;
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
    pthread_mutex_lock(lock);
    g_array_append_vals(items, watch->items->data, watch->items->len);
    pthread_mutex_unlock(lock);
    return items;
}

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
        return (Item){.path = path};
    const gint64 facts[] = {(gint64)status.st_ino,  status.st_size,        status.st_mtim.tv_sec,
                            status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    guint64 stamp = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        stamp = combine(stamp, (guint64)facts[i]);
    return (Item){.path = path, .stamp = stamp, .is_folder = S_ISDIR(status.st_mode)};
}

static void clear_item(gpointer item)
{
    g_free(((Item *)item)->path);
}

StudioWatch *studio_watch_new(void)
{
    StudioWatch *watch = g_new(StudioWatch, 1);
    pthread_mutex_init(&watch->lock, NULL);
    watch->items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(watch->items, clear_item);
    return watch;
}

void studio_watch_free(StudioWatch *watch)
{
    g_array_unref(watch->items);
    pthread_mutex_destroy(&watch->lock);
    g_free(watch);
}

void studio_watch_add(StudioWatch *watch, const char *path)
{
    if (!watch)
        return;
    const Item item = look_at(g_strdup(path));
    pthread_mutex_lock(&watch->lock);
    g_array_append_val(watch->items, item);
    pthread_mutex_unlock(&watch->lock);
}

guint64 studio_watch_poll(const StudioWatch *watch, bool with_folders)
{
    guint64 changes = 0;
    g_autoptr(GArray) items = copy_items(watch);
    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);
        if (item->is_folder && !with_folders)
            continue;
        const guint64 stamp = look_at(item->path).stamp;
        if (stamp != item->stamp)
            changes = combine(combine(changes, i + 1), stamp) | 1;
    }
    return changes;
}

/* The kernel reports only the changes that pass through it. On these file systems another machine
 * or program can make one behind its back. */
static bool reports_changes(const char *folder)
{
    static const uint32_t shared_systems[] = {
        AFS_FS_MAGIC,     AFS_SUPER_MAGIC,   CEPH_SUPER_MAGIC, CIFS_SUPER_MAGIC, CODA_SUPER_MAGIC,
        FUSE_SUPER_MAGIC, NFS_SUPER_MAGIC,   SMB_SUPER_MAGIC,  SMB2_SUPER_MAGIC, V9FS_MAGIC,
        GFS2_MAGIC,       OCFS2_SUPER_MAGIC, LUSTRE_MAGIC,     VIRTUALBOX_MAGIC};
    struct statfs system;
    if (statfs(folder, &system) != 0)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(shared_systems); i++)
        if ((uint32_t)system.f_type == shared_systems[i])
            return false;
    return true;
}

GStrv studio_watch_list_folders(const StudioWatch *watch)
{
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) items = copy_items(watch);
    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);
        g_autofree char *target = realpath(item->path, NULL);
        GStatBuf status;
        if (!item->is_folder && g_stat(item->path, &status) == 0 && status.st_nlink > 1)
            return NULL;
        g_hash_table_add(folders, g_path_get_dirname(item->path));
        if (target)
            g_hash_table_add(folders,
                             item->is_folder ? g_strdup(target) : g_path_get_dirname(target));
    }
    g_autofree char **list = (char **)g_hash_table_get_keys_as_array(folders, NULL);
    bool reported = g_hash_table_size(folders) <= MOST_MONITORS;
    for (char **folder = list; reported && *folder; folder++)
        reported = reports_changes(*folder);
    return reported ? g_strdupv(list) : NULL;
}

bool studio_watch_is_empty(const StudioWatch *watch)
{
    g_autoptr(GArray) items = copy_items(watch);
    return items->len == 0;
}

bool studio_watch_has(const StudioWatch *watch, const char *path)
{
    g_autoptr(GArray) items = copy_items(watch);
    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);
        if (!item->is_folder && studio_file_is_same(item->path, path))
            return true;
    }
    return false;
}
