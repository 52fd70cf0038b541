/* Exports that are driven by what a kind of material declares. */
#include "export/godot-text-private.h"
#include "export/shader-material-private.h"
#include "support/support.h"

static void add_texture(StudioBundle *bundle, const char *name, const StudioArtwork *artwork,
                        bool all_frames)
{
    g_autofree char *path = g_strconcat(name, ".tres", NULL);
    studio_bundle_add_text(bundle, path, studio_godot_texture_new(artwork, all_frames));
}

/* Returns how many files the text refers to, other than shaders. */
static int assert_references_resolve(const StudioBundle *bundle, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new("path=\"([^\"]+\\.tres)\" id=\"(\\w+)\"", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), count++) {
        g_autofree char *path = g_match_info_fetch(match, 1);
        g_autofree char *use =
            g_match_info_expand_references(match, "= ExtResource(\"\\2\")", NULL);
        g_assert_nonnull(g_tree_lookup(bundle->files, path));
        assert_contains(text, use);
    }
    return count;
}

static void test_two_passes_share_a_texture_and_carry_only_their_own_settings(void)
{
    const StudioShaderPass halo = {.name = "halo",
                                   .settings = STUDIO_LIST(StudioSetting, &studio_nether_rim),
                                   .render_priority = -1};
    const StudioShaderPass body = {.name = "body", .next_pass = &halo};
    const StudioShaderMaterial shaded = {
        .kind = studio_role_kind(&studio_nether_role),
        .first_pass = &body,
        .all_frames = true,
        .shader_folder = "",
        .texture_folder = "",
        .texture_suffix = ".tres",
        .variant = "_2",
        .add_texture = add_texture,
    };
    g_autoptr(StudioMaterial) tuned = support_material("nether.rim=3 nether.tint=1");
    g_auto(StudioReceipt) receipt = studio_receipt_start(tuned);
    g_autoptr(GString) first = studio_shader_material_print(&shaded, &body, &receipt);
    g_autoptr(GString) second = studio_shader_material_print(&shaded, &halo, &receipt);
    g_autoptr(StudioBundle) bundle = studio_bundle_new();
    studio_bundle_add_text(bundle, "halo_2.tres", g_string_new(second->str));
    studio_shader_material_add_textures(&shaded, receipt.written, bundle);

    g_assert_cmpint(g_tree_nnodes(bundle->files), ==, 2);
    g_assert_cmpint(assert_references_resolve(bundle, first->str), ==, 2);
    g_assert_cmpint(assert_references_resolve(bundle, second->str), ==, 1);
    assert_contains(first->str, "\nnext_pass = ");
    assert_contains(second->str, "\nrender_priority = -1\n");
    assert_contains(second->str, "\nshader_parameter/rim_strength = 3.0\n");
    g_assert_null(strstr(first->str, "rim_strength"));
    g_assert_true(studio_material_is_tuned(receipt.written, &studio_nether_rim));
    g_assert_false(studio_material_is_tuned(receipt.written, &studio_nether_tint));
}

static void test_each_exporter_is_found_by_its_own_name(void)
{
    STUDIO_EACH (StudioExporter, exporter, studio_exporters())
        g_assert_true(studio_exporter_find(exporter->name) == exporter);
    g_assert_null(studio_exporter_find("Pack"));
    g_assert_null(studio_exporter_find(NULL));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(two_passes_share_a_texture_and_carry_only_their_own_settings);
    ADD_TEST(each_exporter_is_found_by_its_own_name);
    return g_test_run();
}
