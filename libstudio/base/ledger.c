/* For statx(), and locks that belong to a descriptor. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "base/ledger-private.h"

#include "base/file.h"
#include "base/output-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* Each file's name, signature and fingerprint. */
#define LEDGER_TYPE "a(ayss)"

typedef struct {
    char *signature, *fingerprint;
} Entry;

struct StudioLedger {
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

/* All ledgers share one lock file, in which each has a byte. */
static int take_lock(const char *shelf, const char *folder)
{
    g_autofree char *path = g_build_filename(shelf, "lock", NULL);
    g_mkdir_with_parents(shelf, STUDIO_PRIVATE_FOLDER_MODE);
    const int lock = g_open(path, O_WRONLY | O_CREAT | O_CLOEXEC, STUDIO_NEW_FILE_MODE);
    struct flock byte = {.l_type = F_WRLCK, .l_start = g_str_hash(folder) >> 1, .l_len = 1};
    while (lock >= 0 && fcntl(lock, F_OFD_SETLKW, &byte) != 0 && errno == EINTR)
        continue;
    return lock;
}

StudioLedger *studio_ledger_open(const char *folder)
{
    g_autofree char *shelf = g_build_filename(g_get_user_state_dir(), "scoria", "written", NULL);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folder, -1);
    StudioLedger *ledger = g_new(StudioLedger, 1);
    *ledger = (StudioLedger){.folder = g_strdup(folder),
                             .path = g_build_filename(shelf, name, NULL),
                             .lock = take_lock(shelf, folder)};
    return ledger;
}

void studio_ledger_close(StudioLedger *ledger)
{
    if (ledger->lock >= 0)
        close(ledger->lock);
    g_clear_pointer(&ledger->entries, g_hash_table_unref);
    g_free(ledger->folder);
    g_free(ledger->path);
    g_free(ledger);
}

bool studio_ledger_can_be_kept(const StudioLedger *ledger)
{
    return ledger->lock >= 0;
}

static GHashTable *get_entries(StudioLedger *ledger)
{
    if (ledger->entries)
        return ledger->entries;
    ledger->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
    g_autoptr(GBytes) stored = studio_file_read(ledger->path, NULL);
    if (!stored)
        return ledger->entries;
    g_autoptr(GVariant) list =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(LEDGER_TYPE), stored, FALSE));
    GVariantIter each;
    g_variant_iter_init(&each, list);
    Entry entry;
    for (char *name;
         g_variant_iter_next(&each, "(^ayss)", &name, &entry.signature, &entry.fingerprint);)
        insert(ledger->entries, name, entry);
    return ledger->entries;
}

/* The inode and the time of birth tell the file from a copy. NULL unless it is an ordinary file. */
static char *take_fingerprint(const StudioLedger *ledger, const char *name)
{
    g_autofree char *path = g_build_filename(ledger->folder, name, NULL);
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

bool studio_ledger_confirms(StudioLedger *ledger, const char *name, const char *signature)
{
    const Entry *entry = g_hash_table_lookup(get_entries(ledger), name);
    if (!entry || !g_str_equal(signature, entry->signature))
        return false;
    g_autofree char *fingerprint = take_fingerprint(ledger, name);
    return g_strcmp0(fingerprint, entry->fingerprint) == 0;
}

GPtrArray *studio_ledger_list(StudioLedger *ledger, const char *prefix)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    GHashTableIter each;
    g_hash_table_iter_init(&each, get_entries(ledger));
    for (gpointer name, entry; g_hash_table_iter_next(&each, &name, &entry);)
        if (g_str_has_prefix(((const Entry *)entry)->signature, prefix))
            g_ptr_array_add(names, g_strdup(name));
    return names;
}

void studio_ledger_enter(StudioLedger *ledger, const char *name, const char *signature)
{
    char *fingerprint = take_fingerprint(ledger, name);
    if (fingerprint)
        insert(get_entries(ledger), g_strdup(name), (Entry){g_strdup(signature), fingerprint});
}

void studio_ledger_store(StudioLedger *ledger)
{
    GVariantBuilder builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(LEDGER_TYPE));
    GHashTableIter each;
    g_hash_table_iter_init(&each, get_entries(ledger));
    for (gpointer name, value; g_hash_table_iter_next(&each, &name, &value);) {
        const Entry *entry = value;
        g_autofree char *path = g_build_filename(ledger->folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            g_variant_builder_add(&builder, "(^ayss)", name, entry->signature, entry->fingerprint);
    }
    g_autoptr(GVariant) list = g_variant_ref_sink(g_variant_builder_end(&builder));
    g_autoptr(GBytes) stored = g_variant_get_data_as_bytes(list);
    studio_output_write_private(ledger->path, stored, NULL);
}
