#include "support/support.h"

/* One cell, of block 1: the zlib stream of the bytes 1, 0, 0, 0. */
#define ONE_CELL                                                                                   \
    "{\"format\": \"scoria-scene\", \"version\": 1, \"min\": [0, 0, 0], \"max\": [0, 0, 0], "      \
    "\"cells\": \"eJxjZGBgAAAACAAC\", "
#define BLOCK(fields) ONE_CELL "\"blocks\": [{\"id\": 1, \"name\": \"a:b\"" fields "}]}"
#define PLACEMENT(members)                                                                         \
    ONE_CELL "\"blocks\": [{\"id\": 1, \"name\": \"a:b\"}], \"placement\": {" members "}}"

static void test_a_scene_written_by_hand_opens(void)
{
    const char *path = support_write_text("a.json", BLOCK(", \"shape\": \"liquid\", \"light\": 6"));
    g_autoptr(StudioContents) contents = studio_contents_load(path, NULL);
    g_assert_true(studio_block_is_lava(studio_scene_block_at(contents->scene, POS(0, 0, 0))));
    g_assert_null(contents->material);
}

static void test_a_bad_definition_is_refused_by_its_field(void)
{
    static const char *const cases[][2] = {
        {BLOCK(", \"light\": 15"), "blocks[0]: “light” must be a whole number from 0 to 14"},
        {BLOCK(", \"shape\": \"ball\""), "“shape” must be one of cube"},
        {BLOCK(", \"liquid_range\": 0"), "“liquid_range”"},
        {BLOCK(", \"color\": \"#12345\""), "“color”"},
        {BLOCK(", \"opaque\": 1"), "“opaque”"},
        {BLOCK(", \"colour\": \"#123456\""), "Unknown key “colour”"},
        {BLOCK("}, {\"id\": 1, \"name\": \"c\""), "blocks[1]: “id” 1 is used twice"},
        {BLOCK("}, {\"id\": 2, \"name\": \"a:b\""), "“name” a:b is used twice"},
        {BLOCK("}, {\"id\": 256, \"name\": \"c\""), "“id” must be a whole number from 1 to 255"},
        {PLACEMENT("\"layers\": [127, 127]"), "placement: “layers” must hold"},
        {PLACEMENT("\"layers\": [256]"), "“layers” must hold"},
        {PLACEMENT("\"layers\": [null]"), "“layers” must hold"},
        {PLACEMENT("\"names\": [\"100%\"]"), "“names” must be a list"},
        {PLACEMENT("\"names\": [1]"), "“names” must be a list"},
        {PLACEMENT("\"cells\": \"eJyrZwQAAQEAgQ==\""), "A cell uses name 1"},
        {PLACEMENT("\"cells\": \"eJxjZGBgAAAACAAC\""), "do not match the stated size"},
        {ONE_CELL "\"blocks\": []}", "A cell uses block 1"},
        {ONE_CELL "\"cameras\": [{\"fov\": 0}]}", "cameras[0]: The camera’s field of view"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        g_assert_null(studio_contents_load(support_write_text("bad.json", cases[i][0]), &error));
        assert_error_says(&error, cases[i][1]);
    }
}

static void test_random_scenes_survive_their_file_to_the_byte(void)
{
    for (int round = 0; round < 5; round++) {
        g_autoptr(StudioScene) scene = support_random_scene();
        g_autoptr(StudioMaterial) material = support_material("lava.emission=1.5");
        const StudioCamera camera = {{{support_random_float(1, 9), 8, 7}}, {{0}}, 40, 4.5f};
        support_settle(scene);
        studio_scene_add_camera(scene, "“Près” \"du\" lac", &camera);
        scene->look = STUDIO_LOOK_DAY;
        g_assert_true(studio_scene_save(scene, material, support_path("a.json"), NULL));

        g_autoptr(StudioContents) back = studio_contents_load(support_path("a.json"), NULL);
        const StudioCamera back_camera = studio_scene_get_camera(back->scene);
        g_assert_true(studio_world_equal(back->scene->world, scene->world));
        g_assert_true(studio_palette_equal(&back->scene->palette, &scene->palette));
        g_assert_cmpmem(&back_camera, sizeof back_camera, &camera, sizeof camera);
        g_assert_cmpint(back->scene->look, ==, STUDIO_LOOK_DAY);
        g_assert_true(
            studio_values_equal(&back->material->tuning.values, &material->tuning.values));
        g_assert_true(studio_scene_save(back->scene, back->material, support_path("b.json"), NULL));
        g_assert_null(support_succeed(RUN("cmp", support_path("a.json"), support_path("b.json"))));
    }
}

static void test_presets_are_at_rest_and_fit_the_schema(void)
{
    g_autofree char *folder = g_strdup_printf("file://%s/", g_getenv("SCORIA_SCHEMAS"));
    g_autofree char *schema =
        g_build_filename(g_getenv("SCORIA_SCHEMAS"), "scene.schema.json", NULL);
    g_autoptr(StudioMaterial) material = support_material("lava.crust_low=0.1");
    for (const StudioChoice *preset = studio_presets(); preset->name; preset++) {
        g_autoptr(StudioScene) scene = studio_preset_load(preset->name);
        g_assert_true(studio_liquid_run(scene->world, &scene->palette, 0).at_rest);
        g_assert_true(studio_scene_save(scene, material, support_path("a.json"), NULL));
        g_assert_null(support_succeed(
            RUN("jsonschema", "--base-uri", folder, "-i", support_path("a.json"), schema)));
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_scene_written_by_hand_opens);
    ADD_TEST(a_bad_definition_is_refused_by_its_field);
    ADD_TEST(random_scenes_survive_their_file_to_the_byte);
    ADD_TEST(presets_are_at_rest_and_fit_the_schema);
    return g_test_run();
}
