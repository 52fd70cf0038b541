#include "support/support.h"

static StudioScene *floor_new(void)
{
    StudioScene *scene = support_scene(POS(-10, 0, -10), POS(10, 12, 10));
    studio_fixture_fill(scene, "stone", POS(-10, 0, -10), POS(10, 2, 10));
    return scene;
}

static bool apply(StudioScene *scene, StudioEdit edit, const char *name, GError **error)
{
    edit.block = name ? studio_catalog_provide(&scene->palette, name, NULL) : 0;
    return studio_edit_apply(scene, &edit, &(StudioBox){0}, NULL, error);
}

static void test_each_brush_covers_its_shape(void)
{
    static const struct {
        StudioBrush brush;
        int size, cells;
    } cases[] = {{STUDIO_BRUSH_CELL, 1, 1},        {STUDIO_BRUSH_CELL, 2, 8},
                 {STUDIO_BRUSH_BOX, 1, 9 * 3 * 4}, {STUDIO_BRUSH_SPHERE, 1, 7},
                 {STUDIO_BRUSH_SPHERE, 2, 57},     {STUDIO_BRUSH_LINE, 1, 9}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StudioScene) scene = floor_new();
        apply(scene,
              (StudioEdit){STUDIO_EDIT_PLACE, cases[i].brush, cases[i].size, 0, POS(4, 9, 3),
                           POS(-4, 7, 0)},
              "default:wood", NULL);
        g_assert_cmpint(support_count(scene, "default:wood"), ==, cases[i].cells);
    }
}

static void test_placing_takes_only_room_and_painting_only_blocks(void)
{
    g_autoptr(StudioScene) scene = floor_new();
    support_edit(scene, STUDIO_EDIT_PAINT, "default:glass", POS(0, 1, 0), POS(0, 9, 0));
    g_assert_cmpint(support_count(scene, "default:glass"), ==, 2);
    support_edit(scene, STUDIO_EDIT_PLACE, "default:wood", POS(0, 1, 0), POS(0, 99, 0));
    g_assert_cmpint(support_count(scene, "default:wood"), ==, 10);
    support_edit(scene, STUDIO_EDIT_ERASE, "default:wood", POS(0, 2, 0), POS(0, 3, 0));
    g_assert_cmpint(support_count(scene, "default:wood") + support_count(scene, "default:glass"),
                    ==, 10);
}

static void test_a_basin_fills_to_its_level_and_open_ground_is_refused(void)
{
    g_autoptr(StudioScene) scene = floor_new();
    g_autoptr(GError) error = NULL;
    studio_fixture_fill(scene, "air", POS(-2, 1, -2), POS(2, 2, 2));
    apply(scene, (StudioEdit){STUDIO_EDIT_BASIN, .to = POS(0, 2, 0)}, "default:lava", NULL);
    g_assert_cmpint(support_count(scene, "default:lava"), ==, 50);
    apply(scene, (StudioEdit){STUDIO_EDIT_BASIN, .to = POS(0, 3, 0)}, "default:lava", &error);
    assert_error_says(&error, "no basin");
}

static void test_a_portal_gets_its_frame_and_faces_the_right_way(void)
{
    g_autoptr(StudioScene) scene = floor_new();
    const uint8_t frame = studio_catalog_provide(&scene->palette, "default:obsidian", NULL);
    apply(scene,
          (StudioEdit){STUDIO_EDIT_PORTAL, .from = POS(0, 3, 0), POS(0, 3, -4), STUDIO_SIDE_LEFT,
                       frame},
          "mcl_portals:portal", NULL);
    g_assert_cmpint(support_count(scene, "mcl_portals:portal"), ==, 9);
    g_assert_cmpint(support_count(scene, "default:obsidian"), ==, 16);
    g_assert_cmpint(studio_world_get(scene->world, POS(0, 5, -2)).param2, ==, 1);
}

static void test_a_box_moves_over_itself_and_never_out_of_the_scene(void)
{
    g_autoptr(StudioScene) scene = floor_new();
    g_autoptr(GError) error = NULL;
    studio_fixture_fill(scene, "wood", POS(0, 3, 0), POS(3, 3, 0));
    StudioEdit edit = {STUDIO_EDIT_MOVE, .from = POS(0, 3, 0), POS(3, 5, 0),
                       .offset = POS(1, 0, 0)};
    apply(scene, edit, NULL, NULL);
    g_assert_cmpint(support_count(scene, "default:wood"), ==, 4);
    g_assert_null(studio_scene_block_at(scene, POS(0, 3, 0))->name);
    edit.kind = STUDIO_EDIT_COPY;
    edit.offset = POS(0, -2, 1);
    apply(scene, edit, NULL, NULL);
    g_assert_cmpint(support_count(scene, "default:wood"), ==, 7);
    g_assert_cmpint(support_count(scene, "default:stone"), ==, 21 * 21 * 3 - 3);
    edit.kind = STUDIO_EDIT_MOVE;
    edit.offset = POS(9, 0, 0);
    apply(scene, edit, NULL, &error);
    assert_error_says(&error, "out of the scene");
}

static void test_a_pick_finds_the_face_that_a_point_was_projected_from(void)
{
    g_autoptr(StudioScene) scene = floor_new();
    for (int i = 0; i < 100; i++) {
        const StudioCamera camera = {
            {{support_random_float(-30, 30), support_random_float(8, 30), 25}},
            .fov = 50,
            .ortho_height = (float)(i % 2) * 30};
        const StudioPos cell = support_random_pos((StudioBox){POS(-10, 2, -10), POS(10, 2, 10)});
        const vec3s place = studio_camera_project(
            &camera, 1.5f, studio_vec3((float)cell.x + 0.3f, 2.5f, (float)cell.z - 0.3f));
        const StudioRay ray = studio_camera_ray(&camera, 1.5f, place.x, place.y);
        StudioRayHit hit;
        g_assert_true(studio_scene_pick(scene, scene->world->bounds, &ray, &hit));
        g_assert_true(studio_pos_equal(hit.cell, cell));
        g_assert_cmpint(hit.side, ==, STUDIO_SIDE_TOP);
    }
}

static void test_a_definition_that_breaks_a_rule_is_refused_by_its_field(void)
{
    static const char *const cases[][2] = {
        {"'simulation':'fire'", "burn_duration"},
        {"'simulation':'fire','burn_duration':0",
         "“burn_duration” must be a whole number from 1 to 256"},
        {"'simulation':'fire','burn_duration':257", "burn_duration"},
        {"'simulation':'plasma'", "“simulation” must be one of static, gas"},
        {"'settles_to':'b'", "set together"},
        {"'settle_after_ticks':3", "set together"},
        {"'settles_to':'b','settle_after_ticks':0", "settle_after_ticks"},
        {"'settles_to':2,'settle_after_ticks':257", "settle_after_ticks"},
        {"'settles_to':'c','settle_after_ticks':3", "“settles_to”: there is no block \"c\""},
        {"'hardens_to':['b']", "“hardens_to” must be a list of 2"},
        {"'flow_distance':17", "flow_distance"},
        {"'flow_distance':-1", "flow_distance"},
        {"'flow_distance':1.5", "flow_distance"},
        {"'destruction_resistance':1.1", "destruction_resistance"},
        {"'restitution':2", "restitution"},
        {"'density':-1", "density"},
        {"'friction':'much'", "friction"},
        {"'flammable':1", "flammable"},
        {"'light':15", "light"},
        {"'liquid_range':9", "liquid_range"},
        {"'color':'red'", "color"},
        {"'shape':'ball'", "shape"},
        {"'id':2", "“id” 2 is used twice"},
        {"'id':0", "id"},
        {"'name':'b'", "“name” b is used twice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "{'format':'scoria-scene','version':1,'min':[0,0,0],'max':[0,0,0],'generator':{},"
            "'blocks':[{'id':1,'name':'a',%s},{'id':2,'name':'b'}]}",
            cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(studio_contents_load(
            support_write_text("a.json", g_strdelimit(text, "'", '"')), &error));
        assert_error_says(&error, cases[i][1]);
    }
}

static void test_an_edited_scene_survives_save_and_open(void)
{
    for (int round = 0; round < 5; round++) {
        g_autoptr(StudioScene) scene = floor_new();
        g_autoptr(StudioSimulation) simulation = studio_simulation_new();
        for (int i = 0; i < 30; i++) {
            support_edit_at_random(scene);
            studio_simulation_run(simulation, scene, support_random(0, 2), NULL);
        }
        g_assert_true(studio_scene_save(scene, NULL, support_path("a.scene.json"), NULL));
        g_autoptr(StudioContents) opened = studio_contents_load(support_path("a.scene.json"), NULL);
        g_assert_true(studio_world_equal(opened->scene->world, scene->world));
        g_assert_true(studio_palette_equal(&opened->scene->palette, &scene->palette));
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(each_brush_covers_its_shape);
    ADD_TEST(placing_takes_only_room_and_painting_only_blocks);
    ADD_TEST(a_basin_fills_to_its_level_and_open_ground_is_refused);
    ADD_TEST(a_portal_gets_its_frame_and_faces_the_right_way);
    ADD_TEST(a_box_moves_over_itself_and_never_out_of_the_scene);
    ADD_TEST(a_pick_finds_the_face_that_a_point_was_projected_from);
    ADD_TEST(a_definition_that_breaks_a_rule_is_refused_by_its_field);
    ADD_TEST(an_edited_scene_survives_save_and_open);
    return g_test_run();
}
