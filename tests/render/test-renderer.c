#include "support/support.h"

#include <stdlib.h>

enum {
    WIDTH = 320,
    HEIGHT = 200,
};

static StudioFrame frame_of(const StudioScene *scene, const StudioMaterial *material)
{
    return (StudioFrame){scene, material, studio_scene_get_camera(scene), 1, WIDTH, HEIGHT};
}

static StudioImage *draw(const StudioScene *scene, const StudioMaterial *material)
{
    const StudioFrame frame = frame_of(scene, material);
    return support_draw(&frame);
}

static void assert_pixel(const StudioImage *picture, int red, int green, int blue)
{
    const StudioPixel pixel = studio_image_get(picture, WIDTH / 2, HEIGHT / 2);
    g_assert_cmpint(abs(pixel.r - red), <=, 1);
    g_assert_cmpint(abs(pixel.g - green), <=, 1);
    g_assert_cmpint(abs(pixel.b - blue), <=, 1);
}

/* White art has no crust, so at level 14 it gives off exactly its tint times the emission. The
 * expected values are the game's; they leave out glow, and so does light this dim or this white. */
static void test_the_final_pixel_has_the_games_values(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(4, 4, 4));
    studio_fixture_fill(scene, "stone", POS(0, 0, 0), POS(4, 4, 4));
    studio_fixture_fill(scene, "lava", POS(1, 1, 1), POS(3, 1, 3));
    studio_fixture_fill(scene, "air", POS(1, 2, 1), POS(3, 3, 3));
    studio_scene_add_camera(scene, "", &(StudioCamera){{{2, 3, 2}}, {{2, 1, 2}}, .fov = 20});
    g_autoptr(StudioMaterial) material =
        support_material("view.look=night lamps.enabled=false lava.light_level=14");
    g_autoptr(StudioImage) white = studio_image_new_filled(4, 4, 0xffffff);
    support_set_image(material, &studio_lava_role, white);

    /* An eighth of white, eight times over, reflects next to none of the base light. */
    support_set(material, "lava.emission=8 lava.tint=#636363");
    g_autoptr(StudioImage) one = draw(scene, material);
    assert_pixel(one, 204, 204, 205);

    /* Without the contrast of 1.05, a graded 79 is 81. */
    support_set(material, "lava.emission=0.18 lava.tint=#ffffff view.look=plain");
    g_autoptr(StudioImage) grey = draw(scene, material);
    assert_pixel(grey, 81, 81, 81);
}

static void test_sliders_neither_mesh_nor_shoot(void)
{
    static const char *const free_changes[] = {
        "lava.crust_low=0.2",    "lava.crust_high=0.6", "lava.crust_strength=0.5",
        "lava.crust_height=0.3", "lava.flow_speed=0.9", "lava.emission=2",
        "lava.texture_scale=1",  "lava.tint=#80ffff",   "lamps.energy=6",
        "lamps.flicker=4",
    };
    g_autoptr(StudioScene) scene = studio_preset_load("fall");
    g_autoptr(StudioMaterial) material = support_material("view.look=night");
    StudioImage *before = draw(scene, material);
    const StudioRendererWork work = studio_renderer_get_work(support_renderer());
    for (size_t i = 0; i < G_N_ELEMENTS(free_changes); i++) {
        support_set(material, free_changes[i]);
        StudioImage *after = draw(scene, material);
        g_assert_cmpint(support_count_changed(before, after, 0.02f), >, 500);
        studio_image_unref(before);
        before = after;
    }
    studio_image_unref(before);
    g_assert_cmpint(studio_renderer_get_work(support_renderer()).shots, ==, work.shots);

    support_set(material, "lamps.height=2");
    studio_image_unref(draw(scene, material));
    g_assert_cmpint(studio_renderer_get_work(support_renderer()).shots, >, work.shots);
    g_assert_cmpint(studio_renderer_get_work(support_renderer()).meshes, ==, work.meshes);
}

static void test_a_picture_does_not_depend_on_what_was_drawn_before(void)
{
    static const char *const changes[] = {
        "lamps.spacing=2",    "lamps.budget=3",     "lamps.shadows=false",    "lamps.enabled=false",
        "lamps.enabled=true", "view.look=day",      "view.look=night",        "view.clay=true",
        "view.clay=false",    "lava.light_level=4", "lava.light_level=12",    "game.tier=low",
        "game.tier=full",     "view.channel=light", "view.camera_light=true", "view.channel=lit",
    };
    g_autoptr(StudioScene) scene = support_random_scene();
    g_autoptr(StudioMaterial) material = support_material("");
    StudioFrame frame = frame_of(scene, material);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        support_set(material, changes[i]);
        studio_liquid_run(scene->world, &scene->palette, support_random(0, 3) / 3);
        studio_camera_orbit(&frame.camera, support_random_float(-1, 1), 0);
        frame.camera.eye =
            glms_vec3_scale(glms_vec3_normalize(frame.camera.eye), i % 5 == 2 ? 120 : 14);
        frame.time = support_random_float(0, 60);

        g_autoptr(StudioImage) seasoned = support_draw(&frame);
        g_autoptr(StudioRenderer) renderer = studio_renderer_new(NULL);
        g_autoptr(StudioImage) fresh = studio_renderer_capture(renderer, &frame, NULL);
        g_assert_cmpint(support_count_changed(seasoned, fresh, 0), ==, 0);
    }
}

static vec3s mean_color(const StudioImage *picture, int top, int bottom)
{
    return support_mean_color(picture, 0, top, WIDTH, bottom - top);
}

static void test_lamps_warm_the_bank_and_each_look_has_its_sky(void)
{
    g_autoptr(StudioScene) scene = support_spread(0);
    studio_scene_add_camera(scene, "", &(StudioCamera){{{0, 2, 7.5f}}, {{0, 1.5f, 14}}, .fov = 70});
    g_autoptr(StudioMaterial) material = support_material("");
    g_autoptr(StudioImage) plain = draw(scene, material);
    support_set(material, "view.look=night");
    g_autoptr(StudioImage) night = draw(scene, material);
    support_set(material, "lamps.enabled=false");
    g_autoptr(StudioImage) unlit = draw(scene, material);
    support_set(material, "view.look=day");
    g_autoptr(StudioImage) day = draw(scene, material);

    const vec3s warm = mean_color(night, HEIGHT - 30, HEIGHT);
    const vec3s cold = mean_color(unlit, HEIGHT - 30, HEIGHT);
    g_assert_cmpfloat(warm.x, >, warm.z);
    g_assert_cmpfloat(cold.x, <, cold.z);
    g_assert_cmpfloat(mean_color(plain, 0, 50).z, ==, 0);
    g_assert_cmpfloat(mean_color(night, 0, 50).z, >, 20);
    g_assert_cmpfloat(mean_color(day, 0, 50).z, >, 180);
}

static void test_glow_lifts_what_stands_near_bright_lava(void)
{
    g_autoptr(StudioScene) scene = support_spread(0);
    studio_scene_add_camera(scene, "",
                            &(StudioCamera){{{0, 20, 0}}, {{0, 0, 0}}, 45, .ortho_height = 24});
    g_autoptr(StudioMaterial) material =
        support_material("view.look=day lamps.enabled=false lava.emission=0");
    g_autoptr(StudioImage) dull = draw(scene, material);
    support_set(material, "lava.emission=8");
    g_autoptr(StudioImage) bright = draw(scene, material);
    g_assert_cmpfloat(mean_color(bright, 20, 26).x, >, mean_color(dull, 20, 26).x + 1);
}

static void test_a_large_scene_drawn_a_part_at_a_time_ends_as_the_whole(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(255, 79, 255));
    STUDIO_BOX_FOR_EACH (chunk, ((StudioBox){POS(0, 0, 0), POS(15, 4, 15)}))
        support_put(scene, "torch", studio_pos_along(POS(8, 8, 8), chunk, STUDIO_CHUNK_SIZE));
    g_autoptr(StudioMaterial) material = support_material("view.look=day");
    StudioFrame frame = frame_of(scene, material);
    frame.width = 4 * WIDTH; /* Wide enough for a far torch to have pixels. */
    frame.height = 4 * HEIGHT;
    g_assert_nonnull(support_renderer());
    g_autoptr(StudioRenderer) renderer = studio_renderer_new(NULL);
    g_autoptr(StudioImage) whole = studio_renderer_capture(renderer, &frame, NULL);

    bool unfinished = false;
    frame.unfinished = &unfinished;
    const guint64 before = studio_renderer_get_work(support_renderer()).meshes;
    g_autoptr(StudioImage) part = support_draw(&frame);
    g_assert_true(unfinished);
    g_assert_cmpint(support_count_changed(part, whole, 0), >, 20);

    unfinished = false;
    g_autoptr(StudioImage) rest = support_draw(&frame);
    g_assert_false(unfinished);
    g_assert_cmpint(support_count_changed(rest, whole, 0), ==, 0);
    g_assert_cmpuint(studio_renderer_get_work(support_renderer()).meshes - before, ==,
                     scene->world->chunk_count);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(the_final_pixel_has_the_games_values);
    ADD_TEST(sliders_neither_mesh_nor_shoot);
    ADD_TEST(a_picture_does_not_depend_on_what_was_drawn_before);
    ADD_TEST(lamps_warm_the_bank_and_each_look_has_its_sky);
    ADD_TEST(glow_lifts_what_stands_near_bright_lava);
    ADD_TEST(a_large_scene_drawn_a_part_at_a_time_ends_as_the_whole);
    return g_test_run();
}
