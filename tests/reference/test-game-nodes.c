/* The built-in tables and the model readers against the three games themselves. */
#include "support/support.h"

static StudioNodeTable *read_listing(const char *game)
{
    g_autofree char *path = g_strdup_printf("%s/nodes/%s.json", g_getenv("SCORIA_REFERENCE"), game);
    g_autoptr(GBytes) text = studio_file_read(path, NULL);
    return studio_node_table_read(text, NULL);
}

static void assert_same_tile(const StudioNodeTile *a, const StudioNodeTile *b)
{
    g_assert_cmpstr(a->image, ==, b->image);
    g_assert_true(a->animation.seconds == b->animation.seconds && a->color == b->color &&
                  a->world_aligned == b->world_aligned &&
                  a->backface_culling == b->backface_culling);
}

static void assert_same_boxes(StudioNodeBoxes a, StudioNodeBoxes b)
{
    g_assert_cmpmem(a.boxes, (size_t)a.count * sizeof *a.boxes, b.boxes,
                    (size_t)b.count * sizeof *b.boxes);
}

static void assert_same_node(const StudioNode *a, const StudioNode *b)
{
    for (int side = 0; side < STUDIO_NODE_SIDES; side++) {
        assert_same_tile(&a->tiles[side], &b->tiles[side]);
        assert_same_tile(&a->overlays[side], &b->overlays[side]);
        assert_same_tile(&a->special_tiles[side], &b->special_tiles[side]);
        assert_same_boxes(a->shape.connect[side], b->shape.connect[side]);
    }
    assert_same_boxes(a->shape.fixed, b->shape.fixed);
    g_assert_cmpstr(a->mesh, ==, b->mesh);
    g_assert_cmpstr(a->palette, ==, b->palette);
    g_assert_cmpstr(a->liquid.flowing, ==, b->liquid.flowing);
    g_assert_true(a->drawtype == b->drawtype && a->alpha == b->alpha && a->color == b->color &&
                  a->param2 == b->param2 && a->place_param2 == b->place_param2 &&
                  a->visual_scale == b->visual_scale && a->light_source == b->light_source &&
                  a->passes_light == b->passes_light && a->walkable == b->walkable &&
                  a->sunlight_propagates == b->sunlight_propagates &&
                  a->post_effect_color == b->post_effect_color &&
                  a->liquid.range == b->liquid.range && a->liquid.renewable == b->liquid.renewable);
}

static void assert_same_joins(StudioNodeTable *listed, StudioNodeTable *built_in, const char *name)
{
    const StudioNode *a = studio_node_table_find(listed, name);
    const StudioNode *b = studio_node_table_find(built_in, name);
    if (!a->connects_to[0])
        return;
    STUDIO_EACH (char, other, studio_node_table_names(listed))
        g_assert_cmpint(
            studio_node_connects(a, STUDIO_NODE_LEFT, studio_node_table_find(listed, other), 0), ==,
            studio_node_connects(b, STUDIO_NODE_LEFT, studio_node_table_find(built_in, other), 0));
}

static void test_the_tables_say_what_the_server_listed(void)
{
    for (const StudioChoice *game = studio_game_profile.choices; game->name; game++) {
        g_autoptr(StudioNodeTable) listed = read_listing(game->name);
        StudioNodeTable *built_in = studio_node_table_builtin(game->name);
        g_assert_cmpstr(studio_node_table_problems(listed)[0], ==, NULL);
        g_assert_cmpstrv(studio_node_table_names(listed), studio_node_table_names(built_in));
        STUDIO_EACH (char, name, studio_node_table_names(listed)) {
            assert_same_node(studio_node_table_find(listed, name),
                             studio_node_table_find(built_in, name));
            assert_same_joins(listed, built_in, name);
        }
    }
}

/* No node of these games reaches further than a door or a hand, nor is as small as a pixel. */
static void check_model(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = studio_file_read(path, NULL);
    g_autoptr(StudioModel) model = studio_model_read(path, bytes, &error);
    g_assert_no_error(error);
    float reach = 0;
    for (int i = 0; i < model->count * 9; i++)
        reach = fmaxf(reach, fabsf(model->triangles[i / 9].corners[i / 3 % 3].position[i % 3]));
    g_test_message("%s: %d triangles, reaching %g", path, model->count, reach);
    g_assert_cmpfloat(reach, >, 1.0 / 16);
    g_assert_cmpfloat(reach, <, strstr(path, "hand") ? 8 : 2);
}

static void test_every_model_is_read_at_the_size_of_a_node(void)
{
    GQueue paths = G_QUEUE_INIT;
    g_queue_push_tail(&paths, g_build_filename(g_getenv("SCORIA_REFERENCE"), "games", NULL));
    int count = 0;
    while (paths.length > 0) {
        g_autofree char *path = g_queue_pop_head(&paths);
        g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            g_queue_push_tail(&paths, g_build_filename(path, name, NULL));
        if (g_str_has_suffix(path, ".obj") || g_str_has_suffix(path, ".b3d")) {
            check_model(path);
            count++;
        }
    }
    g_assert_cmpint(count, >, 70);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(the_tables_say_what_the_server_listed);
    ADD_TEST(every_model_is_read_at_the_size_of_a_node);
    return g_test_run();
}
