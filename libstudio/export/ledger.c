#include "export/ledger-private.h"

#include "base/file.h"

#define LEDGER_TYPE "a(ays)"

enum {
    PRIVATE_FOLDER_MODE = 0700
};

static char *ledger_path(const char *target)
{
    g_autofree char *resolved = studio_file_resolve(target);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, resolved, -1);
    return g_build_filename(g_get_user_state_dir(), "scoria", "exports", name, NULL);
}

GHashTable *studio_ledger_load(const char *target)
{
    GHashTable *ledger = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *path = ledger_path(target);
    g_autoptr(GBytes) stored = studio_file_read(path, NULL);
    if (!stored)
        return ledger;
    g_autoptr(GVariant) entries =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(LEDGER_TYPE), stored, FALSE));
    GVariantIter each;
    g_variant_iter_init(&each, entries);
    for (char *name, *checksum; g_variant_iter_next(&each, "(^ays)", &name, &checksum);)
        g_hash_table_insert(ledger, name, checksum);
    return ledger;
}

void studio_ledger_save(const char *target, GTree *files)
{
    GVariantBuilder entries = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(LEDGER_TYPE));
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        g_autofree char *checksum =
            g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, g_tree_node_value(file));
        g_variant_builder_add(&entries, "(^ays)", g_tree_node_key(file), checksum);
    }
    g_autoptr(GVariant) ledger = g_variant_ref_sink(g_variant_builder_end(&entries));
    g_autoptr(GBytes) stored = g_variant_get_data_as_bytes(ledger);
    g_autofree char *path = ledger_path(target);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER_MODE);
    studio_file_write(path, stored, NULL);
}

bool studio_ledger_vouches(GHashTable *ledger, const char *name, GBytes *contents)
{
    g_autofree char *checksum =
        contents ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, contents) : NULL;
    return checksum && g_strcmp0(checksum, g_hash_table_lookup(ledger, name)) == 0;
}
