/* Blocks and the nodes of a game, as the command line shows them. */
#include "support/support.h"

#include <zlib.h>

#define ROW(...) write_row((const char *const[]){__VA_ARGS__, NULL})

/* A schematic of one row of nodes along x. */
static const char *write_row(const char *const *names)
{
    const uint8_t count = (uint8_t)g_strv_length((char **)names);
    const char head[] = {'M', 'T', 'S', 'M', 0, 4, 0, (char)count, 0, 1, 0, 1, 127, 0, (char)count};
    g_autoptr(GString) file = g_string_new_len(head, sizeof head);
    uint8_t nodes[4 * UINT8_MAX] = {0}, packed[sizeof nodes];
    for (uint8_t i = 0; i < count; i++) {
        g_string_append_printf(file, "%c%c%s", 0, (int)strlen(names[i]), names[i]);
        nodes[2 * i + 1] = i;
        nodes[2 * count + i] = STUDIO_PLACE_ALWAYS;
    }
    uLongf size = sizeof packed;
    g_assert_cmpint(compress(packed, &size, nodes, 4UL * count), ==, Z_OK);
    g_string_append_len(file, (const char *)packed, (gssize)size);
    return support_write("row.mts", file->str, file->len);
}

static StudioContents *as_scene_file(const char *path, const char *ticks)
{
    CLI_OK("simulate", "--scene", path, "--ticks", ticks, "-o", support_path("a.scene.json"),
           "--replace");
    return studio_contents_load(support_path("a.scene.json"), NULL);
}

static const StudioBlock *block_at(const StudioContents *contents, int x)
{
    return studio_scene_block_at(contents->scene, POS(x, 0, 0));
}

static int count_flow(const char *source, const char *block)
{
    g_autoptr(StudioContents) settled = as_scene_file(
        ROW(source, "air", "air", "air", "air", "air", "air", "air", "air", "air"), "400");
    return support_count(settled->scene, block) - 1;
}

static void test_liquids_spread_as_far_as_their_nodes_say(void)
{
    g_assert_cmpint(count_flow("default:river_water_source", "default:river_water"), ==, 2);
    g_assert_cmpint(count_flow("mcl_nether:nether_lava_source", "mcl_nether:nether_lava"), ==, 7);
    g_assert_cmpint(count_flow("mcl_core:lava_source", "mcl_core:lava"), ==, 3);
    g_assert_cmpint(count_flow("default:lava_source", "default:lava"), ==, 8);
}

static void test_river_water_does_not_renew(void)
{
    g_autoptr(StudioContents) contents =
        as_scene_file(ROW("default:river_water_source", "default:water_source"), "0");
    g_assert_false(block_at(contents, 0)->renewable);
    g_assert_true(block_at(contents, 1)->renewable);
}

static void test_nodes_give_their_opacity_light_and_game(void)
{
    g_autoptr(StudioContents) contents = as_scene_file(
        ROW("mcl_nether:glowstone", "mcl_fire:fire", "mcl_core:acacialeaves", "mcl_core:cactus"),
        "0");
    g_assert_cmpint(block_at(contents, 0)->light, ==, 14);
    g_assert_true(block_at(contents, 0)->opaque);
    g_assert_cmpint(block_at(contents, 1)->shape, ==, STUDIO_SHAPE_FLAME);
    g_assert_false(block_at(contents, 2)->opaque);
    g_assert_cmpint(studio_block_node(block_at(contents, 3), contents->material)->drawtype, ==,
                    STUDIO_DRAWTYPE_NODEBOX);
    g_assert_cmpint(studio_tuning_get_game(&contents->material->tuning), ==,
                    STUDIO_PROFILE_VOXELIBRE);
    g_assert_cmpint(contents->scene->look, ==, STUDIO_LOOK_NIGHT);
}

static void test_lava_decides_the_game_of_a_mixed_schematic(void)
{
    g_autoptr(StudioContents) contents =
        as_scene_file(ROW("default:lava_source", "mcl_core:obsidian", "mcl_portals:portal"), "0");
    g_assert_cmpint(studio_tuning_get_game(&contents->material->tuning), ==,
                    STUDIO_PROFILE_MINETEST_GAME);
}

static void test_a_dark_schematic_opens_by_day_in_a_file_of_the_first_version(void)
{
    g_autoptr(StudioContents) contents = as_scene_file(ROW("default:stone", "default:leaves"), "0");
    g_assert_cmpint(contents->scene->look, ==, STUDIO_LOOK_DAY);
    g_autofree char *text = support_read_text(support_path("a.scene.json"));
    g_assert_true(g_regex_match_simple("\"version\" *: *1,", text, 0, 0));
    g_assert_null(strstr(text, "keep_name"));
}

static void test_a_schematic_of_any_size_is_wholly_in_view(void)
{
    for (int round = 0; round < 100; round++) {
        const StudioBox box = studio_box_of_schematic(support_random(1, 60), support_random(1, 60),
                                                      support_random(1, 60));
        const StudioCamera camera = studio_camera_showing_all(box);
        const vec3s ends[] = {studio_box_low(box), studio_box_high(box)};
        float furthest = 0;
        for (int i = 0; i < 8; i++) {
            const vec3s seen = studio_camera_project(
                &camera, 1, studio_vec3(ends[i & 1].x, ends[i >> 1 & 1].y, ends[i >> 2].z));
            furthest = fmaxf(furthest, fmaxf(fabsf(seen.x), fabsf(seen.y)));
        }
        g_assert_true(furthest > 0.8f && furthest < 1);
    }
}

static void test_presets_are_written_in_the_names_of_the_chosen_game(void)
{
    for (StudioProfileId game = 0; studio_game_profile.choices[game].name; game++) {
        g_autoptr(StudioMaterial) material = studio_material_new();
        studio_material_set(material, &studio_game_profile, game);
        g_autoptr(StudioScene) all = support_scene(POS(0, 0, 0), POS(63, 0, 0));
        for (size_t i = 0; studio_catalog_name(i); i++)
            studio_world_set(all->world, POS((int)i, 0, 0),
                             (StudioCell){studio_catalog_add(&all->palette, studio_catalog_name(i),
                                                             NULL, NULL)});
        g_autoptr(GBytes) file = studio_scene_encode(all, material, "a.mts", NULL);
        g_autoptr(StudioContents) back = studio_contents_decode("a.mts", file, NULL);
        for (size_t i = 0; studio_catalog_name(i); i++) {
            if (g_str_equal(studio_catalog_name(i), "scoria:gas"))
                continue;
            g_autofree char *name = studio_block_node_name(block_at(back, (int)i), false);
            g_assert_cmpstr(studio_node_table_find(studio_game_nodes(game), name)->name, ==, name);
        }
    }
}

static void test_substitutes_are_named(void)
{
    g_auto(SupportRun) run = CLI("simulate", "--scene", "pool", "--ticks", "0", "--set",
                                 "game.profile=voxelibre", "-o", support_path("a.mts"));
    g_assert_cmpint(run.status, ==, 0);
    assert_contains(run.err, "default:torch became mcl_torches:torch");
}

static void test_a_node_that_was_read_is_never_renamed(void)
{
    const char *mixed =
        ROW("default:stone", "mcl_portals:portal", "default:lava_flowing", "scoria:ash");
    g_autoptr(StudioContents) contents = as_scene_file(mixed, "0");
    const char *const sources[] = {mixed, support_path("a.scene.json")};
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        CLI_OK("simulate", "--scene", sources[i], "--ticks", "0", "-o", support_path("b.mts"),
               "--replace");
        support_assert_same_file("row.mts", "b.mts");
    }
    CLI_OK("simulate", "--scene", mixed, "--ticks", "0", "--set", "game.profile=mineclonia", "-o",
           support_path("c.mts"));
    support_assert_same_file("row.mts", "c.mts");
}

static void test_a_node_file_defines_a_liquid_of_its_own(void)
{
    const char *nodes = support_write_text(
        "nodes.json",
        "{\"nodes\": {\"a:acid_source\": {\"drawtype\": \"liquid\", \"liquidtype\": \"source\","
        "\"liquid_range\": 3, \"liquid_alternative_source\": \"a:acid_source\"},"
        "\"a:acid_flowing\": {\"drawtype\": \"flowingliquid\", \"liquidtype\": \"flowing\","
        "\"liquid_alternative_source\": \"a:acid_source\"}}}");
    const char *row = ROW("a:acid_flowing", "a:acid_source", "air", "air", "air", "air", "air");
    g_auto(SupportRun) run = CLI("simulate", "--scene", row, "--nodes", nodes, "--settle", "-o",
                                 support_path("b.scene.json"));
    g_assert_cmpstr(run.err, ==, "");
    g_autoptr(StudioContents) settled = studio_contents_load(support_path("b.scene.json"), NULL);
    g_assert_cmpint(support_count(settled->scene, "a:acid"), ==, 5);
    g_assert_true(studio_cell_is_flowing(studio_world_get(settled->scene->world, POS(0, 0, 0))));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(liquids_spread_as_far_as_their_nodes_say);
    ADD_TEST(river_water_does_not_renew);
    ADD_TEST(nodes_give_their_opacity_light_and_game);
    ADD_TEST(lava_decides_the_game_of_a_mixed_schematic);
    ADD_TEST(a_dark_schematic_opens_by_day_in_a_file_of_the_first_version);
    ADD_TEST(a_schematic_of_any_size_is_wholly_in_view);
    ADD_TEST(presets_are_written_in_the_names_of_the_chosen_game);
    ADD_TEST(substitutes_are_named);
    ADD_TEST(a_node_that_was_read_is_never_renamed);
    ADD_TEST(a_node_file_defines_a_liquid_of_its_own);
    return g_test_run();
}
