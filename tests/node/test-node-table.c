#include "support/support.h"

/* The text is JSON with ' for ". */
static StudioNodeTable *read_file(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes =
        g_bytes_new_take(g_strdelimit(g_strdup(text), "'", '"'), strlen(text));
    return studio_node_table_read(bytes, error);
}

static void test_unset_fields_take_the_values_of_their_drawtype(void)
{
    g_autoptr(StudioNodeTable) table = read_file(
        "{'nodes': {'a:cube': {'tiles': ['top.png', {'image': 'rest.png'}], 'groups': null},"
        "'a:herb': {'drawtype': 'plantlike', 'tiles': ['herb.png'], 'light_source': 3.0},"
        "'a:kelp': {'drawtype': 'plantlike_rooted', 'tiles': ['sand.png'],"
        "           'special_tiles': [{'name': 'kelp.png', 'tileable_vertical': true}]}},"
        "'aliases': null}",
        NULL);
    const StudioNode *cube = studio_node_table_find(table, "a:cube");
    g_assert_cmpstr(cube->tiles[STUDIO_NODE_TOP].image, ==, "top.png");
    g_assert_cmpstr(cube->tiles[STUDIO_NODE_FRONT].image, ==, "rest.png");
    g_assert_null(cube->overlays[0].image);
    g_assert_true(cube->alpha == STUDIO_NODE_ALPHA_OPAQUE && cube->tiles[0].backface_culling);
    g_assert_true(cube->walkable && !cube->passes_light && cube->place_param2 == -1);

    const StudioNode *herb = studio_node_table_find(table, "a:herb");
    g_assert_true(herb->alpha == STUDIO_NODE_ALPHA_CLIP && !herb->tiles[0].backface_culling);
    g_assert_false(herb->tiles[0].tileable_horizontal);
    g_assert_cmpint(herb->light_source, ==, 3);

    const StudioNode *kelp = studio_node_table_find(table, "a:kelp");
    g_assert_true(kelp->tiles[0].backface_culling && !kelp->special_tiles[0].backface_culling);
    g_assert_true(kelp->special_tiles[0].tileable_vertical);
    g_assert_null(kelp->special_tiles[1].image);
}

static void test_boxes_colours_and_animations_are_read_in_each_form(void)
{
    g_autoptr(StudioNodeTable) table = read_file(
        "{'nodes': {'a:b': {'drawtype': 'nodebox', 'paramtype2': 'colorfacedir', 'palette': "
        "'p.png',"
        "'color': '#102030', 'post_effect_color': {'r': 1, 'g': 2, 'b': 3, 'a': 4},"
        "'tiles': [{'name': 't.png', 'color': 'white', 'align_style': 'world', 'scale': 4,"
        " 'animation': {'type': 'sheet_2d', 'frames_w': 2, 'frames_h': 3, 'frame_length': 0.5}}],"
        "'node_box': {'type': 'connected', 'fixed': [0.5, 0, 0, 0, 0.25, 0.5],"
        " 'connect_left': [[0, 0, 0, 1, 1, 1], [0, 0, 0, 1, 1, 1]]}}}}",
        NULL);
    const StudioNode *node = studio_node_table_find(table, "a:b");
    g_assert_true(node->param2 == STUDIO_PARAM2_FACEDIR && node->palette_shift == 5);
    g_assert_cmpstr(node->palette, ==, "p.png");
    g_assert_cmphex(node->color, ==, 0x102030);
    g_assert_cmphex(node->post_effect_color, ==, 0x04010203);
    g_assert_true(node->tiles[5].has_color && node->tiles[5].world_aligned);
    g_assert_cmpint(node->tiles[5].scale, ==, 4);
    g_assert_cmpfloat(node->tiles[0].animation.seconds, ==, 3);
    g_assert_cmpint(node->shape.fixed.count, ==, 1);
    g_assert_cmpfloat(node->shape.fixed.boxes[0].to[0], ==, 0.5);
    g_assert_cmpint(node->shape.connect[STUDIO_NODE_LEFT].count, ==, 2);
    g_assert_cmpint(node->shape.connect[STUDIO_NODE_RIGHT].count, ==, 0);
}

static void test_a_broken_node_is_one_problem_and_the_rest_are_read(void)
{
    static const char *const faults[] = {
        "7",
        "{'tiles': 'a.png'}",
        "{'tiles': [3]}",
        "{'drawtype': 'wobbly'}",
        "{'color': 'puce?'}",
        "{'node_box': {'type': 'fixed', 'fixed': [[0, 0, 1]]}}",
        "{'node_box': {'type': 'fixed', 'fixed': [0, 0, 0, 1, 1, 1e30]}}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *text = g_strdup_printf(
            "{'nodes': {'a:bad': %s, 'a:good': {'tiles': ['g.png']}}, 'aliases': {'g': 'a:good'}}",
            faults[i]);
        g_autoptr(StudioNodeTable) table = read_file(text, NULL);
        assert_contains(studio_node_table_problems(table)[0], "a:bad");
        g_assert_null(studio_node_table_problems(table)[1]);
        g_assert_null(studio_node_table_find(table, "a:bad")->tiles[0].image);
        g_assert_cmpstr(studio_node_table_find(table, "g")->tiles[0].image, ==, "g.png");
    }
    GError *error = NULL;
    g_assert_null(read_file("{'format': 'scoria-scene'}", &error));
    assert_error_says(&error, "nodes");
}

static void test_boxes_join_by_name_group_and_side(void)
{
    g_autoptr(StudioNodeTable) table =
        read_file("{'nodes': {'a:pipe': {'drawtype': 'nodebox', 'node_box': {'type': 'connected'},"
                  "                      'connects_to': ['group:tank', 'old', 'a:wire']},"
                  "'a:wire': {'drawtype': 'nodebox', 'node_box': {'type': 'connected'}},"
                  "'a:tank': {'groups': {'tank': 1}}, 'a:rock': {'groups': {'tank': 0}},"
                  "'a:pump': {'paramtype2': 'facedir', 'connect_sides': ['right']}},"
                  "'aliases': {'old': 'a:pump'}}",
                  NULL);
    const StudioNode *pipe = studio_node_table_find(table, "a:pipe");
    const StudioNode *pump = studio_node_table_find(table, "a:pump");
    const StudioNodeSide front = STUDIO_NODE_FRONT;
    g_assert_true(studio_node_connects(pipe, front, studio_node_table_find(table, "a:tank"), 0));
    g_assert_false(studio_node_connects(pipe, front, studio_node_table_find(table, "a:rock"), 0));
    g_assert_false(studio_node_connects(pipe, front, studio_node_table_find(table, "a:wire"), 0));
    g_assert_false(studio_node_connects(pipe, front, pump, 0));
    g_assert_true(studio_node_connects(pipe, front, pump, 1));
}

static void test_the_built_in_tables_know_their_games(void)
{
    StudioNodeTable *minetest = studio_node_table_builtin("minetest_game");
    const StudioNode *rail = studio_node_table_find(minetest, "carts:rail");
    g_assert_true(
        studio_node_joins_rail(rail, studio_node_table_find(minetest, "carts:brakerail")));
    g_assert_false(studio_node_joins_rail(rail, studio_node_table_find(minetest, "tnt:gunpowder")));
    g_assert_cmpstr(studio_node_table_find(minetest, "mapgen_stone")->name, ==, "default:stone");
    g_assert_null(studio_node_table_find(minetest, "mcl_core:stone"));
    g_assert_cmpstr(studio_node_table_title(studio_node_table_builtin("voxelibre")), ==,
                    "VoxeLibre");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(unset_fields_take_the_values_of_their_drawtype);
    ADD_TEST(boxes_colours_and_animations_are_read_in_each_form);
    ADD_TEST(a_broken_node_is_one_problem_and_the_rest_are_read);
    ADD_TEST(boxes_join_by_name_group_and_side);
    ADD_TEST(the_built_in_tables_know_their_games);
    return g_test_run();
}
