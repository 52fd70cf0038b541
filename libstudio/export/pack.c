/* The export for Goanna's players: a Luanti texture pack. */
#include "base/error.h"
#include "base/file.h"
#include "config.h"
#include "export/material-fitting.h"
#include "export/packing-private.h"
#include "export/receipt-private.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const StudioPack *pack;
    bool copies; /* Whether that is a Luanti texture pack, of which the export is a copy. */
    StudioBundle *bundle;
    gsize size;
    GError *error;
} Copying;

static bool take_file(const char *file, GBytes *contents, const GError *problem, gpointer data)
{
    Copying *copying = data;
    copying->size += contents ? g_bytes_get_size(contents) : 0;
    if (problem) {
        copying->error = g_error_copy(problem);
        studio_file_blame(file, &copying->error);
    } else if (copying->size >> 20 > STUDIO_BUNDLE_MAX_MEGABYTES) {
        studio_error_set(&copying->error, STUDIO_ERROR_TOO_LARGE,
                         _("The pack holds more than %d MB"), STUDIO_BUNDLE_MAX_MEGABYTES);
    } else {
        studio_bundle_add(copying->bundle, file + strlen(copying->pack->root),
                          g_bytes_ref(contents));
    }
    return !copying->error;
}

/* Either would make Goanna read the export as a Minecraft pack. */
static bool marks_a_minecraft_pack(const char *file)
{
    return g_str_equal(file, "pack.mcmeta") ||
           g_regex_match_simple("^assets/[^/]+/textures/", file, G_REGEX_RAW, 0);
}

static bool is_licence(const char *file)
{
    return g_regex_match_simple("^(licen[cs]e|copying|legal|credits|readme)[^/]*$", file,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool copy_files(Copying *copying)
{
    const StudioPack *pack = copying->pack;
    g_autoptr(GHashTable) wanted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool minecraft = false;
    int foreign = 0;
    g_autofree char *first_foreign = NULL;
    for (guint i = 0; i < pack->files->len; i++) {
        const char *file = pack->files->pdata[i];
        const bool barred = (file[0] == 'a' || file[0] == 'p') && marks_a_minecraft_pack(file);
        minecraft |= barred && copying->copies;
        g_autofree char *name = g_strconcat(pack->root, file, NULL);
        if (copying->copies ? barred : !is_licence(file))
            continue;
        if (!g_hash_table_contains(pack->tree->foreign, name))
            g_hash_table_add(wanted, g_steal_pointer(&name));
        else if (foreign++ == 0)
            first_foreign = g_filename_display_name(file);
    }
    if (foreign > 0)
        g_ptr_array_add(copying->bundle->notes,
                        g_strdup_printf(_("Files that links lead to outside the pack were not "
                                          "copied: %d, starting with %s."),
                                        foreign, first_foreign));
    if (minecraft)
        g_ptr_array_add(
            copying->bundle->notes,
            g_strdup(
                _("The Minecraft files were left out: with them the game would ignore the rest.")));
    if (!copying->copies)
        g_ptr_array_add(copying->bundle->notes,
                        g_strdup_printf(_("%s is no Luanti texture pack, so only the art of its "
                                          "materials and its licences were written."),
                                        pack->title));
    studio_tree_read(pack->tree, wanted, NULL, take_file, copying);
    return !copying->error;
}

static bool check_file(const char *name, GBytes *contents, GError **error)
{
    if (studio_file_check_size(name, (gint64)g_bytes_get_size(contents), error))
        return true;
    studio_file_blame(name, error);
    return false;
}

/* What was added to a pack at the limits can take it past them. */
static bool check_limits(const StudioBundle *bundle, GError **error)
{
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (GTreeNode *file = g_tree_node_first(bundle->files); file; file = g_tree_node_next(file)) {
        const char *name = g_tree_node_key(file);
        if (!check_file(name, g_tree_node_value(file), error))
            return false;
        for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
            g_hash_table_add(folders, g_strndup(name, (gsize)(slash - name)));
    }
    return studio_file_check_count(
        (size_t)g_tree_nnodes(bundle->files) + g_hash_table_size(folders), error);
}

/* Built-in art stays out, as the game has its own, and so does the game's. */
static bool put_art(StudioPacking *packing, GError **error)
{
    const StudioTextures *textures = &packing->export->frame.material->textures;
    STUDIO_EACH (StudioRole, role, studio_roles())
        if (!studio_role_is_fitted(role) && !role->beyond_client &&
            !studio_textures_is_builtin(textures, role) &&
            !studio_textures_is_from_game(textures, role) &&
            !studio_packing_put_role(packing, role, error))
            return false;
    return studio_material_fitting()->put_in_pack(packing, error);
}

static void report(const StudioExport *export, StudioReceipt *receipt)
{
    STUDIO_EACH (StudioSetting, setting, studio_settings())
        studio_receipt_explain(receipt, setting, studio_delivery_description(setting->delivery));
    studio_material_fitting()->report(&export->fit, receipt);
    studio_receipt_carry(receipt, &studio_game_profile, _("It decides the names of the files"));
}

static bool build(const StudioExport *export, StudioBundle *bundle, GError **error)
{
    const StudioPack *pack = studio_material_get_library(export->frame.material)->pack;
    if (!studio_textures_check(&export->frame.material->textures, error))
        return false;
    Copying copying = {
        .pack = pack, .copies = pack && pack->kind == STUDIO_PACK_TEXTURES, .bundle = bundle};
    if (pack && !copy_files(&copying)) {
        g_propagate_error(error, copying.error);
        return false;
    }
    StudioPacking packing = {
        .export = export, .copied = copying.copies ? pack : NULL, .bundle = bundle};
    if (!put_art(&packing, error))
        return false;
    g_autofree char *title = studio_textures_fixed_title(&export->frame.material->textures);
    studio_pack_put_conf(bundle, title, packing.traits);
    if (check_limits(bundle, error))
        return true;
    g_prefix_error_literal(error, _("The pack could not be opened again, so it was not written. "));
    return false;
}

const StudioExporter studio_pack_exporter = {
    .name = "pack",
    .label = N_("Pack for Goanna"),
    .purpose = N_("For Goanna players. Goanna reads only images, so your tuning is fitted into the "
                  "lava’s pixels. Stock Luanti shows those pixels as they are, and not your look."),
    .name_ending = "-fitted",
    .is_fitted = true,
    .build = build,
    .report = report,
};
