/* For statx(), and locks that belong to a descriptor. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "base/written-files-private.h"

#include "base/file.h"
#include "base/output-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* Each file's name, signature and fingerprint. */
#define STORED_TYPE "a(ayss)"

typedef struct {
    char *signature, *fingerprint;
} Entry;

struct StudioWrittenFiles {
    char *folder, *path;
    int lock;            /* A descriptor, or -1. */
    GHashTable *entries; /* By name. Read on first use. */
};

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->signature);
    g_free(entry->fingerprint);
    g_free(entry);
}

/* Takes the strings. */
static void insert(GHashTable *entries, char *name, Entry entry)
{
    g_hash_table_insert(entries, name, g_memdup2(&entry, sizeof entry));
}

/* One lock file serves all folders. Each locks a single byte of it, picked by a hash of its path.
 */
static int take_lock(const char *state_folder, const char *folder)
{
    g_autofree char *path = g_build_filename(state_folder, "lock", NULL);
    g_mkdir_with_parents(state_folder, STUDIO_PRIVATE_FOLDER_MODE);
    const int lock = g_open(path, O_WRONLY | O_CREAT | O_CLOEXEC, STUDIO_NEW_FILE_MODE);
    struct flock byte = {.l_type = F_WRLCK, .l_start = g_str_hash(folder) >> 1, .l_len = 1};
    while (lock >= 0 && fcntl(lock, F_OFD_SETLKW, &byte) != 0 && errno == EINTR)
        continue;
    return lock;
}

StudioWrittenFiles *studio_written_files_open(const char *folder)
{
    g_autofree char *state_folder =
        g_build_filename(g_get_user_state_dir(), "scoria", "written", NULL);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folder, -1);
    StudioWrittenFiles *written = g_new(StudioWrittenFiles, 1);
    *written = (StudioWrittenFiles){.folder = g_strdup(folder),
                                    .path = g_build_filename(state_folder, name, NULL),
                                    .lock = take_lock(state_folder, folder)};
    return written;
}

void studio_written_files_close(StudioWrittenFiles *written)
{
    if (written->lock >= 0)
        close(written->lock);
    g_clear_pointer(&written->entries, g_hash_table_unref);
    g_free(written->folder);
    g_free(written->path);
    g_free(written);
}

bool studio_written_files_can_be_kept(const StudioWrittenFiles *written)
{
    return written->lock >= 0;
}

static GHashTable *get_entries(StudioWrittenFiles *written)
{
    if (written->entries)
        return written->entries;
    written->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
    g_autoptr(GBytes) stored = studio_file_read(written->path, NULL);
    if (!stored)
        return written->entries;
    g_autoptr(GVariant) list =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(STORED_TYPE), stored, FALSE));
    GVariantIter each;
    g_variant_iter_init(&each, list);
    Entry entry;
    for (char *name;
         g_variant_iter_next(&each, "(^ayss)", &name, &entry.signature, &entry.fingerprint);)
        insert(written->entries, name, entry);
    return written->entries;
}

/* The inode and the time of birth tell the file from a copy. NULL unless it is an ordinary file. */
static char *take_fingerprint(const StudioWrittenFiles *written, const char *name)
{
    g_autofree char *path = g_build_filename(written->folder, name, NULL);
    struct statx status = {0};
    if (statx(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, STATX_TYPE | STATX_INO | STATX_BTIME, &status) !=
            0 ||
        !S_ISREG(status.stx_mode))
        return NULL;
    g_autofree char *checksum = studio_file_checksum(path);
    return checksum ? g_strdup_printf("%s %llu %lld.%u", checksum, status.stx_ino,
                                      status.stx_btime.tv_sec, status.stx_btime.tv_nsec)
                    : NULL;
}

bool studio_written_files_has_unchanged(StudioWrittenFiles *written, const char *name,
                                        const char *signature)
{
    const Entry *entry = g_hash_table_lookup(get_entries(written), name);
    if (!entry || !g_str_equal(signature, entry->signature))
        return false;
    g_autofree char *fingerprint = take_fingerprint(written, name);
    return g_strcmp0(fingerprint, entry->fingerprint) == 0;
}

GPtrArray *studio_written_files_list(StudioWrittenFiles *written, const char *prefix)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    GHashTableIter each;
    g_hash_table_iter_init(&each, get_entries(written));
    for (gpointer name, entry; g_hash_table_iter_next(&each, &name, &entry);)
        if (g_str_has_prefix(((const Entry *)entry)->signature, prefix))
            g_ptr_array_add(names, g_strdup(name));
    return names;
}

void studio_written_files_add(StudioWrittenFiles *written, const char *name, const char *signature)
{
    char *fingerprint = take_fingerprint(written, name);
    if (fingerprint)
        insert(get_entries(written), g_strdup(name), (Entry){g_strdup(signature), fingerprint});
}

void studio_written_files_store(StudioWrittenFiles *written)
{
    GVariantBuilder builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(STORED_TYPE));
    GHashTableIter each;
    g_hash_table_iter_init(&each, get_entries(written));
    for (gpointer name, value; g_hash_table_iter_next(&each, &name, &value);) {
        const Entry *entry = value;
        g_autofree char *path = g_build_filename(written->folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            g_variant_builder_add(&builder, "(^ayss)", name, entry->signature, entry->fingerprint);
    }
    g_autoptr(GVariant) list = g_variant_ref_sink(g_variant_builder_end(&builder));
    g_autoptr(GBytes) stored = g_variant_get_data_as_bytes(list);
    studio_output_write_private(written->path, stored, NULL);
}
