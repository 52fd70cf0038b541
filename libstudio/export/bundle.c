#include "export/bundle.h"

#include "base/error.h"
#include "base/file.h"
#include "base/staging.h"
#include "base/zip-private.h"
#include "config.h"
#include "export/ledger-private.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

static int compare_names(gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

StudioBundle *studio_bundle_new(void)
{
    StudioBundle *bundle = g_new(StudioBundle, 1);
    bundle->files = g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)g_bytes_unref);
    bundle->notes = g_ptr_array_new_with_free_func(g_free);
    return bundle;
}

void studio_bundle_free(StudioBundle *bundle)
{
    g_tree_unref(bundle->files);
    g_ptr_array_unref(bundle->notes);
    g_free(bundle);
}

void studio_bundle_add(StudioBundle *bundle, const char *name, GBytes *contents)
{
    g_tree_insert(bundle->files, g_strdup(name), contents);
}

void studio_bundle_add_text(StudioBundle *bundle, const char *name, GString *text)
{
    studio_bundle_add(bundle, name, g_string_free_to_bytes(text));
}

typedef struct {
    const char *target;
    const StudioKit *kit;
    char *pack; /* The open pack's path with no link in it, or NULL. */
    GHashTable *ledger;
} Destination;

static char *path_of(const Destination *destination, const char *name)
{
    return g_build_filename(destination->target, name[0] ? name : NULL, NULL);
}

static const char *find_taboo(const Destination *destination, const char *path)
{
    g_autofree char *resolved = destination->pack ? studio_file_resolve(path) : NULL;
    if (resolved && studio_file_is_within(resolved, destination->pack))
        return _("This is in the open pack, and Scoria never writes there");
    if (studio_kit_holds(destination->kit, path))
        return _("This is your artwork, and Scoria never writes over that");
    return NULL;
}

static bool check_files(const Destination *destination, GTree *files, bool replace, GError **error)
{
    g_autofree char *first_foreign = NULL;
    int foreign = 0;
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        g_autofree char *path = path_of(destination, g_tree_node_key(file));
        const char *taboo = find_taboo(destination, path);
        if (taboo) {
            studio_error_set(error, STUDIO_ERROR_FILE, "%s", taboo);
            studio_file_blame(path, error);
            return false;
        }
        if (replace || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
            continue;
        g_autoptr(GBytes) old = studio_file_read_unnamed(path, NULL);
        if (old && (g_bytes_get_size(old) == 0 || g_bytes_equal(old, g_tree_node_value(file))))
            continue;
        if (!studio_ledger_vouches(destination->ledger, g_tree_node_key(file), old) &&
            foreign++ == 0)
            first_foreign = g_filename_display_name(path);
    }
    if (foreign == 1)
        return studio_fail(error, STUDIO_ERROR_EXISTS,
                           _("%s would be replaced, and it is not as Scoria’s last export left it"),
                           first_foreign);
    return foreign == 0 ||
           studio_fail(error, STUDIO_ERROR_EXISTS,
                       _("%d files would be replaced that are not as Scoria’s last export left "
                         "them; the first is %s"),
                       foreign, first_foreign);
}

static void remove_leftovers(const Destination *destination, GTree *files)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, destination->ledger);
    for (gpointer name; g_hash_table_iter_next(&each, &name, NULL);) {
        if (g_tree_lookup(files, name))
            continue;
        g_autofree char *path = path_of(destination, name);
        g_autoptr(GBytes) old = studio_file_read_unnamed(path, NULL);
        if (studio_ledger_vouches(destination->ledger, name, old) && !find_taboo(destination, path))
            g_unlink(path);
    }
}

static bool write_folder(const Destination *destination, GTree *files, GError **error)
{
    g_autoptr(StudioStaging) staging = studio_staging_new(destination->target, error);
    if (!staging)
        return false;
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file))
        if (!studio_staging_add(staging, g_tree_node_key(file), g_tree_node_value(file), error))
            return false;
    if (!studio_staging_commit(staging, error))
        return false;
    remove_leftovers(destination, files);
    return true;
}

static bool write_files(GTree *files, const char *path, const StudioKit *kit, bool replace,
                        GError **error)
{
    g_autofree char *pack = kit->recipe.pack ? studio_file_resolve(kit->recipe.pack) : NULL;
    g_autoptr(GHashTable) ledger = studio_ledger_load(path);
    const Destination destination = {path, kit, pack, ledger};
    GBytes *lone = g_tree_lookup(files, "");
    if (!check_files(&destination, files, replace, error) ||
        !(lone ? studio_file_write(path, lone, error) : write_folder(&destination, files, error)))
        return false;
    studio_ledger_save(path, files);
    return true;
}

bool studio_bundle_write(const StudioBundle *bundle, const char *path, const StudioKit *kit,
                         bool replace, GError **error)
{
    if (g_tree_lookup(bundle->files, "") || !studio_file_has_suffix(path, ".zip"))
        return write_files(bundle->files, path, kit, replace, error);
    GBytes *zip = studio_zip_encode(bundle->files, error);
    if (!zip)
        return false;
    StudioBundle *zipped = studio_bundle_new();
    studio_bundle_add(zipped, "", zip);
    const bool written = write_files(zipped->files, path, kit, replace, error);
    studio_bundle_free(zipped);
    return written;
}
