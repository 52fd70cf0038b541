/* --game and --nodes. */
#include "support/support.h"

#define LAVA "default_lava_source_animated.png"
#define FLOWING "default_lava_flowing_animated.png"
#define PORTAL "mcl_portals_portal.png"

static const char *write_game(void)
{
    support_write_text("game/game.conf", "title = Trial\n");
    support_write_tile("game/mods/m/textures/" LAVA, 0x00c000);
    support_write_tile("game/mods/m/textures/" FLOWING, 0x00c000);
    support_write_tile("game/mods/m/textures/" PORTAL, 0x00c000);
    support_write_tile("game/mods/m/textures/unused.png", 0x00c000);
    return support_path("game");
}

static bool exists(const char *name)
{
    return g_file_test(support_path(name), G_FILE_TEST_EXISTS);
}

static void test_the_games_lava_shows_unless_a_pack_has_some(void)
{
    support_write_tile("pack/default_stone.png", 0x808080);
    const char *picture = support_path("flat.png");
    for (int channel = 1; channel <= 2; channel++) {
        CLI_OK("render", "--game", write_game(), "--pack", support_path("pack"), "--layout", "flat",
               "--size", "200x100", "-o", picture);
        g_autoptr(StudioImage) image = support_read_png(picture);
        const vec3s mean = support_mean_color(image, 0, 0, image->width / 2, image->height);
        g_assert_cmpfloat(mean.raw[channel], >, mean.raw[3 - channel] + 30);
        support_write_tile("pack/" LAVA, 0x0000c0);
    }
}

static void test_wrong_paths_are_named(void)
{
    const char *out = support_path("out.png");
    support_write_tile("pack/" LAVA, 0xff8000);
    support_assert_refused(CLI("render", "--game", support_path("pack"), "-o", out), 1,
                           "pack: This is not a game");
    support_assert_refused(CLI("render", "--game", support_path("none"), "-o", out), 1,
                           "none: No such file");
    support_assert_refused(CLI("render", "--nodes", support_path("none.json"), "-o", out), 1,
                           "none.json: ");
    support_assert_refused(
        CLI("render", "--nodes", support_write_text("bad.json", "[1"), "-o", out), 1, "bad.json: ");
    g_assert_false(exists("out.png"));
}

static void test_both_are_inputs(void)
{
    const char *game = write_game();
    STUDIO_EACH (char, name,
                 STUDIO_LIST(char, "game/mods/m/textures/" LAVA, "game/mods/m/textures/unused.png"))
        support_assert_refused(CLI("render", "--game", game, "--replace", "-o", support_path(name)),
                               2, "being read");
    const char *nodes = support_write_text("nodes.json", "{\"nodes\": {\"my:rock\": {}}}");
    support_assert_refused(
        CLI("export", "--nodes", nodes, "--format", "material", "--replace", "-o", nodes), 1,
        "being read");
    support_write_tile("mine.png", 0xff8000);
    support_assert_refused(CLI("export", "--game", game, "--lava", support_path("mine.png"),
                               "--format", "pack", "--replace", "-o",
                               support_path("game/mods/m/textures")),
                           1, "being read");
    CLI_OK("render", "--game", game, "--size", "16x16", "-o", support_path("game/screenshot.png"));
}

/* A row of nodes, with a node file that gives each the one tile of the same place in the list. */
static const char *write_row(const char *const *tiles)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(7, 1, 1));
    g_autoptr(GString) nodes = g_string_new("{\"nodes\": {");
    for (int i = 0; tiles[i]; i++) {
        g_auto(StudioBlock) block = studio_block_plain();
        block.name = g_strdup_printf("my:node%d", i);
        g_string_append_printf(nodes, "%s\"%s\": {\"tiles\": [\"%s\"]}", i ? ", " : "", block.name,
                               tiles[i]);
        studio_world_set(scene->world, POS(i, 0, 0),
                         (StudioCell){studio_palette_add(&scene->palette, 0, &block, NULL)});
    }
    support_write_text("nodes.json", g_string_append(nodes, "}}")->str);
    g_assert_true(studio_scene_save(scene, NULL, support_path("row.mts"), NULL));
    return support_path("row.mts");
}

static void test_a_nodes_image_in_the_pack_is_an_input(void)
{
    const char *image = support_write_tile("pack/a.png", 0x808080);
    const char *scene = write_row(STUDIO_LIST(char, "a.png^[brighten"));
    support_assert_refused(CLI("render", "--scene", scene, "--nodes", support_path("nodes.json"),
                               "--pack", support_path("pack"), "--lava",
                               support_write_tile("lava.png", 0xff8000), "--replace", "-o", image),
                           2, "being read");
}

static int count_lines(const char *text)
{
    int count = 0;
    for (const char *letter = text; *letter; letter++)
        count += *letter == '\n';
    return count;
}

static void test_stand_ins_are_reported_once(void)
{
    support_write_tile("pack/" LAVA, 0xff8000);
    const char *scene =
        write_row(STUDIO_LIST(char, "unused.png", "unused.png^" PORTAL, LAVA "^[sparkle"));
    g_auto(SupportRun) alone = CLI(
        "record", "--scene", scene, "--nodes", support_path("nodes.json"), "--pack",
        support_path("pack"), "--size", "64x64", "--seconds", "0.2", "-o", support_path("a.gif"));
    g_assert_cmpint(alone.status, ==, 0);
    assert_contains(alone.err, "[sparkle is not a modifier");
    assert_contains(alone.err, "2 images or models are missing");
    assert_contains(alone.err, "--game");
    g_assert_cmpint(count_lines(alone.err), ==, 2);

    g_auto(SupportRun) over = CLI("render", "--scene", scene, "--nodes", support_path("nodes.json"),
                                  "--pack", support_path("pack"), "--game", write_game(), "--size",
                                  "64x64", "-o", support_path("a.png"));
    assert_contains(over.err, "[sparkle is not a modifier");
    g_assert_cmpint(count_lines(over.err), ==, 1);
}

static void test_the_games_art_is_exported_only_if_changed(void)
{
    support_write_tile("pack/default_stone.png", 0x808080);
    CLI_OK("export", "--game", write_game(), "--pack", support_path("pack"), "--format", "pack",
           "-o", support_path("plain"));
    g_assert_true(exists("plain/default_stone.png"));
    g_assert_false(exists("plain/" LAVA) || exists("plain/" FLOWING) || exists("plain/" PORTAL) ||
                   exists("plain/mods"));

    g_auto(SupportRun) run =
        CLI("export", "--game", write_game(), "--pack", support_path("pack"), "--set",
            "lava.emission=0.5", "--format", "pack", "-o", support_path("dim"));
    g_assert_cmpint(run.status, ==, 0);
    assert_contains(run.err, "licence");
    g_assert_true(exists("dim/" LAVA));
    g_assert_false(exists("dim/" PORTAL) || exists("dim/mods"));
}

static void test_a_review_does_not_take_the_games_art_for_the_packs(void)
{
    support_write_tile("pack/default_stone.png", 0x808080);
    g_auto(SupportRun) run = CLI("review", support_path("pack"), "--game", write_game(),
                                 "--require", "lava", "-o", support_path("review"));
    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.out, "Not in the pack");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(the_games_lava_shows_unless_a_pack_has_some);
    ADD_TEST(wrong_paths_are_named);
    ADD_TEST(both_are_inputs);
    ADD_TEST(a_nodes_image_in_the_pack_is_an_input);
    ADD_TEST(stand_ins_are_reported_once);
    ADD_TEST(the_games_art_is_exported_only_if_changed);
    ADD_TEST(a_review_does_not_take_the_games_art_for_the_packs);
    return g_test_run();
}
