#include "base/door.h"

#include "base/door-rules-private.h"
#include "base/error.h"
#include "base/file.h"
#include "base/output-private.h"
#include "base/progress.h"
#include "config.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

struct StudioDoor {
    StudioRules rules;
    GMutex mutex;            /* Held while anything on disk changes. */
    StudioProgress progress; /* Cancelled once the door is abandoned. */
    StudioOutput *output;    /* The uncommitted file, or NULL. */
    StudioStaging *staging;  /* The uncommitted folder, or NULL. */
};

StudioDoor *studio_door_new(const char *path, StudioOutputKind kind)
{
    StudioDoor *door = g_new0(StudioDoor, 1);
    studio_rules_init(&door->rules, path, kind);
    g_mutex_init(&door->mutex);
    return door;
}

static void drop_work(StudioDoor *door)
{
    g_clear_pointer(&door->output, studio_output_free);
    g_clear_pointer(&door->staging, studio_staging_free);
}

void studio_door_free(StudioDoor *door)
{
    if (!door)
        return;
    drop_work(door);
    studio_rules_clear(&door->rules);
    g_mutex_clear(&door->mutex);
    g_free(door);
}

void studio_door_abandon(StudioDoor *door)
{
    door->progress.cancelled = true;
    g_mutex_lock(&door->mutex);
    drop_work(door);
    g_mutex_unlock(&door->mutex);
}

const char *studio_door_get_path(const StudioDoor *door)
{
    return door->rules.path;
}

bool studio_door_is_folder(const StudioDoor *door)
{
    return studio_rules_are_for_folder(&door->rules);
}

void studio_door_set_variant(StudioDoor *door, const char *variant)
{
    studio_rules_set_variant(&door->rules, variant);
}

void studio_door_guard_input(StudioDoor *door, const char *path)
{
    if (path)
        studio_rules_add_input(&door->rules, path);
}

void studio_door_guard_folder(StudioDoor *door, const char *path)
{
    g_ptr_array_add(door->rules.folders, studio_file_resolve(path));
}

void studio_door_guard_image(StudioDoor *door, const char *path)
{
    g_ptr_array_add(door->rules.images, g_strdup(path));
}

void studio_door_expect(StudioDoor *door, const StudioStamp *stamp)
{
    door->rules.stamp = *stamp;
    door->rules.has_stamp = true;
}

StudioStamp studio_door_get_stamp(const StudioDoor *door)
{
    return door->rules.stamp;
}

void studio_door_allow(StudioDoor *door)
{
    door->rules.allowed = true;
}

void studio_door_plan(StudioDoor *door, const char *name)
{
    g_tree_insert(door->rules.names, g_strdup(name), NULL);
}

static StudioWrittenFiles *open_written_files(const StudioDoor *door)
{
    g_autofree char *resolved = studio_file_resolve(door->rules.path);
    g_autofree char *parent = g_path_get_dirname(resolved);
    return studio_written_files_open(studio_door_is_folder(door) ? resolved : parent);
}

bool studio_door_check(const StudioDoor *door, GError **error)
{
    g_autoptr(StudioWrittenFiles) written = open_written_files(door);
    return studio_rules_check(&door->rules, written, NULL, error);
}

/* Makes the place for the work, if there is none yet. */
static bool begin(StudioDoor *door, GError **error)
{
    if (!studio_progress_step(&door->progress, 0, 1, error))
        return false;
    if (door->output || door->staging)
        return true;
    if (studio_door_is_folder(door))
        door->staging = studio_staging_new(door->rules.path, error);
    else if (studio_output_check(door->rules.path, error))
        door->output = studio_output_new(door->rules.path, error);
    return door->output || door->staging;
}

bool studio_door_append(StudioDoor *door, const void *data, size_t size, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&door->mutex);
    return begin(door, error) && studio_output_write(door->output, data, size, error);
}

bool studio_door_patch(StudioDoor *door, gint64 offset, const void *data, size_t size,
                       GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&door->mutex);
    return begin(door, error) && studio_output_patch(door->output, offset, data, size, error);
}

bool studio_door_add(StudioDoor *door, const char *name, GBytes *contents, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&door->mutex);
    studio_door_plan(door, name);
    return begin(door, error) && studio_staging_add(door->staging, name, contents, error);
}

static bool commit_file(StudioDoor *door, StudioWrittenFiles *written, GError **error)
{
    if (!studio_output_commit(door->output, error))
        return false;
    door->rules.stamp = studio_stamp_take(door->rules.path);
    /* Of named files, only a picture can later be mistaken for an image of a pack. */
    if (door->rules.kind == STUDIO_OUTPUT_PICTURE) {
        g_autofree char *resolved = studio_file_resolve(door->rules.path);
        g_autofree char *name = g_path_get_basename(resolved);
        studio_written_files_add(written, name, door->rules.signature);
        studio_written_files_store(written);
    }
    return true;
}

static bool commit_folder(StudioDoor *door, StudioWrittenFiles *written, GError **error)
{
    const StudioRules *rules = &door->rules;
    if (!studio_staging_commit(door->staging, error))
        return false;
    g_autoptr(GPtrArray) surplus = studio_rules_list_surplus(rules, written);
    for (guint i = 0; i < surplus->len; i++) {
        g_autofree char *path = g_build_filename(rules->path, surplus->pdata[i], NULL);
        g_unlink(path);
    }
    /* A file that was planned and never added is not Scoria's. */
    for (GTreeNode *node = g_tree_node_first(rules->names); node; node = g_tree_node_next(node))
        if (studio_staging_has(door->staging, g_tree_node_key(node)))
            studio_written_files_add(written, g_tree_node_key(node), rules->signature);
    studio_written_files_store(written);
    return true;
}

/* While its list of written files is open, other writers are kept out of the folder: from the check
 * to the last rename. */
bool studio_door_commit(StudioDoor *door, GError **error)
{
    g_autoptr(StudioWrittenFiles) written = open_written_files(door);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&door->mutex);
    if (!begin(door, error) || !studio_rules_check(&door->rules, written, door->staging, error))
        return false;
    const bool committed =
        door->staging ? commit_folder(door, written, error) : commit_file(door, written, error);
    drop_work(door);
    return committed;
}

/* Scoria must be able to open any document that it writes. */
static bool check_size(const StudioRules *rules, size_t size, GError **error)
{
    if (rules->kind == STUDIO_OUTPUT_FILE || rules->kind == STUDIO_OUTPUT_PICTURE ||
        studio_file_check_size(rules->path, (gint64)size, error))
        return true;
    studio_file_blame(rules->path, error);
    return false;
}

bool studio_door_write(StudioDoor *door, GBytes *contents, GError **error)
{
    gsize size;
    const void *data = g_bytes_get_data(contents, &size);
    const bool succeeded =
        check_size(&door->rules, size, error) && studio_door_check(door, error) &&
        studio_door_append(door, data, size, error) && studio_door_commit(door, error);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&door->mutex);
    drop_work(door);
    return succeeded;
}

bool studio_file_write(const char *path, GBytes *contents, GError **error)
{
    g_autoptr(StudioDoor) door = studio_door_new(path, STUDIO_OUTPUT_FILE);
    studio_door_allow(door);
    return studio_door_write(door, contents, error);
}

bool studio_door_write_own(const char *path, GBytes *contents, GError **error)
{
    return studio_output_write_private(path, contents, error);
}

bool studio_door_remove_own(const char *path, GError **error)
{
    if (g_unlink(path) == 0 || errno == ENOENT)
        return true;
    studio_error_set(error, STUDIO_ERROR_FILE, _("Cannot remove the file: %s"), g_strerror(errno));
    studio_file_blame(path, error);
    return false;
}
