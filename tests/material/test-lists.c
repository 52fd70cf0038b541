/* The lists of materials, roles, settings and checks are sound, whatever is in them. */
#include "support/support.h"

#include "image/builtin-art.h"
#include "review/material-checks.h"

static GHashTable *names_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void add_unique(GHashTable *names, const char *name)
{
    if (!g_hash_table_add(names, g_strdup(name)))
        g_error("“%s” is used twice", name);
}

static void test_keys_are_unique(void)
{
    g_autoptr(GHashTable) kinds = names_new();
    g_autoptr(GHashTable) settings = names_new();
    g_autoptr(GHashTable) textures = names_new();
    g_autoptr(GHashTable) clients = names_new();
    STUDIO_EACH (StudioMaterialKind, kind, studio_material_kinds())
        add_unique(kinds, kind->key);
    STUDIO_EACH (StudioSetting, setting, studio_settings())
        add_unique(settings, setting->key);
    STUDIO_EACH (char, name, studio_known_textures())
        add_unique(textures, name);
    STUDIO_EACH (StudioClient, client, studio_clients())
        add_unique(clients, client->key);
    STUDIO_EACH (StudioRole, role, studio_roles())
        g_assert_true(studio_role_find(role->key) == role);
}

static void add_check_ids(GHashTable *ids, const StudioMaterialKind *kind,
                          const StudioCheckKind *checks)
{
    for (const StudioCheckKind *check = checks; check && check->id; check++) {
        add_unique(ids, check->id);
        g_assert_nonnull(check->title);
        g_assert_nonnull(check->run);
        g_assert_true(!check->role || studio_role_kind(check->role) == kind);
    }
}

/* A texture that is missing or broken is reported under its name. */
static void test_no_two_checks_or_textures_share_an_id(void)
{
    g_autoptr(GHashTable) ids = names_new();
    STUDIO_EACH (char, name, studio_known_textures())
        add_unique(ids, name);
    STUDIO_EACH (StudioMaterialKind, kind, studio_material_kinds()) {
        add_check_ids(ids, kind, kind->checks->of_pixels);
        add_check_ids(ids, kind, kind->checks->of_pictures);
        add_check_ids(ids, kind, kind->checks->of_renderer_with_art);
        add_check_ids(ids, kind, kind->checks->of_renderer);
        add_check_ids(ids, kind, kind->checks->of_mixtures);
    }
}

static void test_no_two_materials_share_a_calibration_key(void)
{
    g_autoptr(StudioMaterial) material = studio_material_new();
    g_autoptr(GHashTable) keys = names_new();
    STUDIO_EACH (StudioRole, role, studio_roles()) {
        const StudioMaterialFigures *figures = studio_role_get_figures(role);
        g_assert_cmpint(!figures->draw_picture, ==, !figures->write_caption);
        g_autoptr(JsonObject) numbers = json_object_new();
        if (figures->add_numbers)
            figures->add_numbers(studio_material_get_artwork(material, role), numbers);
        g_autoptr(GList) members = json_object_get_members(numbers);
        for (const GList *member = members; member; member = member->next)
            add_unique(keys, member->data);
    }
    g_assert_true(g_hash_table_contains(keys, "crust_low"));
}

static void test_packs_are_searched_for_every_texture_that_a_client_reads(void)
{
    g_autoptr(GBytes) text = studio_file_builtin("texture-names.ini");
    g_autoptr(GKeyFile) names = g_key_file_new();
    g_assert_true(g_key_file_load_from_bytes(names, text, G_KEY_FILE_NONE, NULL));
    STUDIO_EACH (char, name, studio_known_textures()) {
        const StudioRole *role = studio_role_find(name);
        if (!(role && role->beyond_client) && !g_key_file_has_key(names, name, "luanti", NULL))
            g_error("texture-names.ini has no file names for “%s”", name);
    }
}

static void test_every_role_has_builtin_art_or_a_role_that_stands_in(void)
{
    g_autoptr(StudioMaterial) material = studio_material_new();
    STUDIO_EACH (StudioMaterialKind, kind, studio_material_kinds())
        g_assert_nonnull(kind->roles[0]->builtin);
    STUDIO_EACH (StudioRole, role, studio_roles()) {
        g_assert_cmpint(!role->builtin, !=, !role->goes_with);
        for (const char *const *name = role->builtin; name && *name; name++)
            g_assert_nonnull(studio_builtin_art(*name));
        g_assert_nonnull(studio_material_get_drawn(material, role));
        g_assert_cmpfloat(studio_material_get_loop(material, role), >, 0);
    }
}

static void test_every_default_is_a_value_that_its_setting_accepts(void)
{
    g_autoptr(StudioMaterial) material = studio_material_new();
    STUDIO_EACH (StudioSetting, setting, studio_settings()) {
        g_autofree char *text =
            studio_setting_format(setting, studio_material_get(material, setting));
        g_autoptr(GError) error = NULL;
        double value;
        studio_setting_parse(setting, text, &value, &error);
        g_assert_no_error(error);
        g_assert_true(!setting->follow || setting->follows);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(keys_are_unique);
    ADD_TEST(no_two_checks_or_textures_share_an_id);
    ADD_TEST(no_two_materials_share_a_calibration_key);
    ADD_TEST(packs_are_searched_for_every_texture_that_a_client_reads);
    ADD_TEST(every_role_has_builtin_art_or_a_role_that_stands_in);
    ADD_TEST(every_default_is_a_value_that_its_setting_accepts);
    return g_test_run();
}
