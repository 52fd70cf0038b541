/* What a released version stored opens whole, and what uses nothing new is stored as it was. */
#include "support/support.h"

static const char *released(const char *name)
{
    return g_test_get_filename(G_TEST_DIST, "0.1", name, NULL);
}

/* Read by json-glib alone, so that Scoria's own readers vouch for nothing. */
static JsonNode *read_json(const char *path)
{
    g_autofree char *text = support_read_text(path);
    JsonNode *node = json_from_string(text, NULL);
    g_assert_nonnull(node);
    return node;
}

static void assert_same_json(const char *path, const char *other_path)
{
    g_autoptr(JsonNode) node = read_json(path);
    g_autoptr(JsonNode) other = read_json(other_path);
    g_assert_true(json_node_equal(node, other));
}

static void test_a_material_is_written_back_the_same(void)
{
    const char *copy = support_path("copy.material.json");
    CLI_OK("export", "--material", released("tuned.material.json"), "--format", "material", "-o",
           copy);
    assert_same_json(released("tuned.material.json"), copy);
}

static void test_a_scene_is_written_back_the_same(void)
{
    const char *copy = support_path("copy.scene.json");
    CLI_OK("simulate", "--scene", released("small.scene.json"), "--ticks", "0", "-o", copy);
    assert_same_json(released("small.scene.json"), copy);
}

static void test_a_recovery_copy_is_written_back_the_same(void)
{
    const char *copy = support_path("copy.scene.json");
    CLI_OK("simulate", "--scene", released("recovery.scene.json"), "--ticks", "0", "-o", copy);
    assert_same_json(released("recovery.scene.json"), copy);
}

static void test_a_scene_has_its_cells(void)
{
    g_auto(SupportRun) run = CLI("slice", "--scene", released("small.scene.json"), "--y", "1");
    assert_contains(run.out, "...b\n....\nlL.t\n");
    assert_contains(run.out, "b fire:basic_flame");
    assert_contains(run.out, "L default:lava (flowing)");
}

/* The image was fitted to a glow of 2, and asking for that again must leave its pixels alone. */
static void test_a_fitted_image_is_not_fitted_again(void)
{
    const char *pack = support_path("pack");
    g_auto(SupportRun) run = CLI("export", "--lava", released("fitted.png"), "--set",
                                 "lava.emission=2", "--format", "pack", "-o", pack);
    g_assert_cmpint(run.status, ==, 0);
    g_autofree char *lava = g_build_filename(pack, "default_lava_source_animated.png", NULL);
    g_autoptr(StudioImage) before = support_read_png(released("fitted.png"));
    g_autoptr(StudioImage) after = support_read_png(lava);
    g_assert_cmpint(support_count_changed(before, after, 0), ==, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_material_is_written_back_the_same);
    ADD_TEST(a_scene_is_written_back_the_same);
    ADD_TEST(a_recovery_copy_is_written_back_the_same);
    ADD_TEST(a_scene_has_its_cells);
    ADD_TEST(a_fitted_image_is_not_fitted_again);
    return g_test_run();
}
