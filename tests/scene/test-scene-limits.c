/* Whatever is written can be opened: a scene past a limit is refused, and its old file stays. */
#include "support/support.h"

static StudioScene *small_scene(void)
{
    StudioScene *scene = support_scene(POS(0, 0, 0), POS(15, 3, 15));
    support_put(scene, "stone", POS(0, 0, 0));
    return scene;
}

static void add_cameras(StudioScene *scene, int count)
{
    const StudioCamera camera = studio_camera_framing(scene->world->bounds);
    for (int i = 0; i < count; i++)
        studio_scene_add_camera(scene, "another", &camera);
}

static void assert_refused(const StudioScene *scene, const char *name, const char *cause)
{
    GError *error = NULL;
    const char *path = support_write_text(name, "the old file");
    g_assert_false(studio_scene_save(scene, NULL, path, &error));
    g_assert_nonnull(strstr(error->message, name));
    assert_error_says(&error, cause);
    g_autofree char *text = support_read_text(path);
    g_assert_cmpstr(text, ==, "the old file");
}

static void test_the_main_camera_fits_beside_a_thousand_others(void)
{
    g_autoptr(StudioScene) scene = small_scene();
    add_cameras(scene, 1000);
    const StudioCamera camera = studio_scene_get_camera(scene);
    studio_scene_put_camera(scene, STUDIO_MAIN_CAMERA, &camera, 0);
    g_assert_true(studio_scene_save(scene, NULL, support_path("a.json"), NULL));
    CLI_OK("simulate", "--scene", support_path("a.json"), "--ticks=0", "-o",
           support_path("b.json"));
    g_autoptr(StudioContents) back = studio_contents_load(support_path("b.json"), NULL);
    g_assert_cmpuint(back->scene->cameras->len, ==, 1001);

    add_cameras(scene, 1);
    assert_refused(scene, "c.json", "1000 cameras");
}

static void test_a_bad_camera_or_a_far_scene_is_refused(void)
{
    static const struct {
        StudioCamera camera;
        const char *cause;
    } cases[] = {
        {{{{NAN, 0, 1}}, .fov = 50}, "cameras[0]: “eye”"},
        {{{{2e5f, 0, 1}}, .fov = 50}, "within 100000 nodes"},
        {{.fov = 50}, "different points"},
        {{{{0, 0, 1}}, .fov = 171}, "field of view"},
        {{{{0, 0, 1}}, .fov = 50, INFINITY}, "“ortho_height”"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StudioScene) scene = small_scene();
        studio_scene_add_camera(scene, "a", &cases[i].camera);
        g_assert_false(studio_camera_check(&cases[i].camera, NULL));
        assert_refused(scene, "a.json", cases[i].cause);
    }
    g_autoptr(StudioScene) far = support_scene(POS(4090, 0, 0), POS(4100, 0, 0));
    assert_refused(far, "a.json", "no further than 4096");
}

static float any_amount(void)
{
    return (support_random(0, 1) ? 1.0f : -1.0f) * powf(10, support_random_float(-3, 6));
}

static void test_no_move_leads_to_a_camera_that_cannot_be_saved(void)
{
    StudioCamera camera = {{{3, 4, 5}}, .fov = 50, 8};
    for (int round = 0; round < 2000; round++) {
        studio_camera_fly(&camera, studio_vec3(any_amount(), any_amount(), any_amount()));
        studio_camera_pan(&camera, any_amount(), any_amount());
        studio_camera_zoom(&camera, fabsf(any_amount()));
        studio_camera_orbit(&camera, any_amount(), any_amount());
        studio_camera_look(&camera, any_amount(), round % 100 ? any_amount() : NAN);
        g_assert_true(studio_camera_check(&camera, NULL));
    }
    g_assert_cmpfloat(glms_vec3_norm(camera.eye), >, 100);
}

static StudioArtwork *long_animation(int steps)
{
    g_autoptr(StudioImage) strip = support_strip(2, (uint32_t[]){0xff0000, 0xffff00}, 2);
    g_autoptr(StudioArtwork) plain = support_artwork(strip);
    GString *text = g_string_new("{\"animation\": {\"frames\": [0");
    for (int i = 1; i < steps; i++)
        g_string_append(text, ",1");
    g_autoptr(GBytes) sidecar = g_string_free_to_bytes(g_string_append(text, "]}}"));
    StudioArtwork *artwork = studio_artwork_decode("a.png", plain->png, sidecar, NULL);
    g_assert_nonnull(artwork->animation);
    return artwork;
}

static StudioScene *scene_with_textures(StudioArtwork *artwork, int count)
{
    StudioScene *scene = small_scene();
    for (int i = 0; i < count; i++) {
        g_auto(StudioBlock) block = studio_block_plain();
        block.name = g_strdup_printf("a:b%d", i);
        block.texture = studio_artwork_ref(artwork);
        g_assert_cmpint(studio_palette_add(&scene->palette, 0, &block, NULL), >, 0);
    }
    return scene;
}

static void test_textures_with_too_many_steps_between_them_are_refused(void)
{
    g_autoptr(StudioArtwork) artwork = long_animation(60000);
    g_autoptr(StudioScene) scene = scene_with_textures(artwork, 17);
    assert_refused(scene, "a.json", "more than 1000000 values");
}

static void test_textures_with_too_many_pixels_between_them_are_refused(void)
{
    g_autoptr(StudioImage) flat = studio_image_new(2048, 2048);
    g_autoptr(StudioArtwork) artwork = studio_artwork_new("a.png", flat);
    g_autoptr(StudioScene) scene = scene_with_textures(artwork, 80);
    assert_refused(scene, "a.json", "321 megapixels together");
}

/* As a source and as a flow, in the top two layers. */
static void add_liquid(StudioScene *scene, const char *name)
{
    StudioBlock block = studio_block_plain();
    block.name = (char *)name;
    block.shape = STUDIO_SHAPE_LIQUID;
    const uint8_t id = studio_palette_add(&scene->palette, 0, &block, NULL);
    if (!id)
        return;
    studio_world_set(scene->world, POS(id % 16, 2, id / 16), (StudioCell){id});
    studio_world_set(scene->world, POS(id % 16, 3, id / 16),
                     (StudioCell){id, 3, STUDIO_CELL_FLOWING});
}

static void add_liquids(StudioScene *scene, int count)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("a:slime%d", i);
        add_liquid(scene, name);
    }
}

static void test_a_schematic_with_too_many_or_too_long_names_is_refused(void)
{
    g_autoptr(StudioScene) many = small_scene();
    add_liquids(many, 130);
    assert_refused(many, "a.mts", "255 kinds of block");
    g_autoptr(StudioScene) lengthy = small_scene();
    g_autofree char *name = g_strnfill(1000, 'a');
    add_liquid(lengthy, name);
    assert_refused(lengthy, "a.mts", "1000 bytes");
}

static char *any_name(void)
{
    static const char *const parts[] = {
        "a",  ":", "é", "\"", "\\",      "\n", "\x01", "\x1f",         "\x7f",   "//",
        "/*", "#", "'", "😀",  "\\u0000", "%",  " ",    "\xef\xbf\xbf", "_source"};
    GString *name = g_string_new(NULL);
    for (int left = support_random(0, 20) ? support_random(0, 6) : 500; left > 0; left--)
        g_string_append(name, parts[support_random(0, G_N_ELEMENTS(parts) - 1)]);
    if (support_random(0, 30) == 0)
        g_string_append(name, "\xe9");
    return g_string_free(name, FALSE);
}

static float any_number(float usual)
{
    static const float odd[] = {NAN,    INFINITY, -INFINITY, FLT_MAX, FLT_MIN,
                                1e-42f, -0.0f,    1e5f,      1e10f,   -1};
    return support_random(0, 15) ? usual : odd[support_random(0, G_N_ELEMENTS(odd) - 1)];
}

static StudioScene *any_scene(void)
{
    StudioScene *scene = small_scene();
    g_autofree char *camera_name = any_name();
    const StudioCamera camera = {{{any_number(3), any_number(4), 5}},
                                 {{any_number(0)}},
                                 any_number(50),
                                 fabsf(any_number(0))};
    studio_scene_add_camera(scene, camera_name, &camera);
    add_cameras(scene, support_random(0, 10) ? 0 : support_random(998, 1001));
    add_liquids(scene, support_random(0, 4) ? 0 : support_random(120, 135));
    for (int i = 0; i < 3; i++) {
        g_autofree char *name = any_name();
        add_liquid(scene, name);
    }
    scene->palette.blocks[1].density = any_number(1);
    if (support_random(0, 4) == 0) {
        const StudioGeology geology = studio_geology_default(&scene->palette, false);
        g_autofree char *name = any_name();
        scene->geology = g_memdup2(&geology, sizeof geology);
        scene->geology->layers[0].gain = any_number(1);
        g_strlcpy(scene->geology->layers[0].name, name, STUDIO_GEOLOGY_NAME_SIZE);
    }
    return scene;
}

static void test_any_scene_is_refused_or_opens_with_nothing_dropped(void)
{
    int opened = 0;
    const int rounds = 200;
    for (int round = 0; round < rounds; round++) {
        g_autoptr(StudioScene) scene = any_scene();
        const char *name = round % 4 ? "a.json" : "a.mts";
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) file = studio_scene_encode(scene, NULL, name, &error);
        g_assert_true((file == NULL) != (error == NULL));
        if (!file)
            continue;
        g_autoptr(StudioContents) back = studio_contents_decode(name, file, &error);
        g_assert_no_error(error);
        g_autoptr(GBytes) again = studio_scene_encode(back->scene, NULL, name, NULL);
        g_assert_true(g_bytes_equal(again, file));
        opened++;
        if (round % 4 == 0)
            continue;
        g_assert_true(studio_palette_equal(&back->scene->palette, &scene->palette));
        g_assert_true(studio_world_equal(back->scene->world, scene->world));
        g_assert_cmpuint(back->scene->cameras->len, ==, scene->cameras->len);
    }
    g_assert_cmpint(opened, >, rounds / 3);
    g_assert_cmpint(opened, <, rounds);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(the_main_camera_fits_beside_a_thousand_others);
    ADD_TEST(a_bad_camera_or_a_far_scene_is_refused);
    ADD_TEST(no_move_leads_to_a_camera_that_cannot_be_saved);
    ADD_TEST(textures_with_too_many_steps_between_them_are_refused);
    ADD_TEST(textures_with_too_many_pixels_between_them_are_refused);
    ADD_TEST(a_schematic_with_too_many_or_too_long_names_is_refused);
    ADD_TEST(any_scene_is_refused_or_opens_with_nothing_dropped);
    return g_test_run();
}
