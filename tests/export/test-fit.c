#include "materials/lava/export/fitted-art.h"
#include "support/support.h"

/* Dark plates in orange melt, with room to be brighter and dimmer. */
static StudioImage *plates(int frames)
{
    StudioArtwork *rocky = studio_builtin_art("lava-rocky");
    g_autoptr(StudioImage) frame = studio_image_shrink(rocky->first_frame, 16, 16);
    StudioImage *strip = studio_image_new(16, 16 * frames);
    for (size_t i = 0; i < studio_image_area(strip); i++)
        strip->pixels[i] = frame->pixels[i % 256];
    return strip;
}

static StudioMaterial *tuned(const char *settings)
{
    g_autoptr(StudioImage) strip = plates(3);
    StudioMaterial *material = studio_material_new();
    support_set_image(material, &studio_lava_role, strip);
    support_set(material, settings);
    return material;
}

static StudioFit search(const StudioMaterial *material, bool tiling)
{
    StudioFit fit;
    g_assert_true(studio_fit_search(support_renderer(), material, tiling, &fit, NULL, NULL));
    return fit;
}

/* In a scene, a look and at a time that the fit knows nothing of. */
static double error_of(const StudioFit *fit, const StudioMaterial *material)
{
    g_autoptr(StudioScene) scene = studio_preset_load("fall");
    g_autoptr(StudioMaterial) preview = studio_export_preview_new(fit, material, STUDIO_TIER_FULL);
    StudioFrame frame = {.scene = scene,
                         .material = material,
                         .camera = studio_scene_get_camera(scene),
                         .time = 7.5,
                         .width = 320,
                         .height = 200};
    g_autoptr(StudioImage) wanted = support_draw(&frame);
    frame.material = preview;
    g_autoptr(StudioImage) got = support_draw(&frame);
    return studio_mean_error(wanted, got);
}

static void test_a_fit_halves_the_error_of_the_untouched_art(void)
{
    static const char *const tunings[] = {
        "lava.emission=2.5", "lava.crust_low=0.1 lava.crust_high=0.3", "lava.tint=#a0c0ff"};
    double ratios[G_N_ELEMENTS(tunings)];
    for (size_t i = 0; i < G_N_ELEMENTS(tunings); i++) {
        g_autoptr(StudioMaterial) material = tuned(tunings[i]);
        support_set(material, "lamps.enabled=false");
        const StudioFit fit = search(material, false);
        support_set(material, "lamps.enabled=true view.look=day view.camera_light=true");
        g_test_message("%s", tunings[i]);
        ratios[i] = error_of(&fit, material) / error_of(&(StudioFit){0}, material);
        g_assert_cmpfloat(ratios[i], <, 0.75);
    }
    g_assert_cmpfloat(support_median(ratios, G_N_ELEMENTS(ratios)), <, 0.5);
}

static void test_what_no_curve_can_imitate_leaves_the_pixels_alone(void)
{
    g_autoptr(StudioMaterial) material =
        tuned("lava.flow_speed=1 lava.crust_height=0 lamps.energy=8 lava.texture_scale=2");
    const StudioFit fit = search(material, false);
    g_assert_null(studio_lava_strip_new(&fit, material, &studio_lava_role));
}

static void test_a_tuning_too_slight_to_improve_on_is_never_made_worse(void)
{
    g_autoptr(StudioMaterial) material = tuned("lava.emission=4.801");
    const StudioFit fit = search(material, false);
    g_assert_false(fit.recolors);
    g_assert_cmpfloat(fit.fitted_error, ==, fit.untouched_error);
}

static void test_tiling_repeats_each_frame_whole(void)
{
    g_autoptr(StudioMaterial) material = tuned("lava.texture_scale=1.9");
    const StudioFit fit = search(material, true);
    const StudioArtwork *lava = studio_material_get_artwork(material, &studio_lava_role);
    g_autoptr(StudioImage) strip = studio_lava_strip_new(&fit, material, &studio_lava_role);
    g_assert_cmpint(strip->width, ==, 48);
    g_assert_cmpint(strip->height, ==, 144);
    for (int i = 0; i < 200; i++) {
        const int x = support_random(0, 47);
        const int y = support_random(0, 3 * 48 - 1);
        g_assert_cmphex(support_rgb_at(strip, x, y), ==,
                        support_rgb_at(lava->strip, x % 16, y / 48 * 16 + y % 16));
    }
}

static void test_any_curve_keeps_alpha_and_treats_equal_colours_alike(void)
{
    for (int round = 0; round < 10; round++) {
        g_autoptr(StudioImage) image = studio_image_new(16, 16);
        for (int i = 0; i < 128; i++) {
            image->pixels[i] = image->pixels[255 - i] =
                studio_pixel_from_rgb((uint32_t)support_random(0, round ? 0xffffff : 0));
            image->pixels[i].a = (uint8_t)support_random(0, 255);
        }
        vec3s colors[STUDIO_CURVE_MAX_KNOTS];
        StudioCurve curve = studio_curve_for(image, colors);
        g_autoptr(StudioImage) same = studio_curve_apply(&curve, image);
        g_assert_cmpmem(same->pixels, 1024, image->pixels, 1024);
        for (int knot = 0; knot < curve.knot_count; knot++)
            curve.gain[knot] = support_random_float(-2, 2);
        g_autoptr(StudioImage) changed = studio_curve_apply(&curve, image);
        for (int i = 0; i < 128; i++) {
            g_assert_cmpint(changed->pixels[i].a, ==, image->pixels[i].a);
            g_assert_cmpmem(&changed->pixels[i], 3, &changed->pixels[255 - i], 3);
        }
    }
}

static void test_a_player_gets_the_games_values_reduced_art_and_a_camera_light(void)
{
    g_autoptr(StudioMaterial) material =
        support_material("lava.flow_speed=1 game.profile=mineclonia");
    g_autoptr(StudioImage) large = studio_image_new_filled(512, 512, 0xff4000);
    support_set_image(material, &studio_lava_role, large);
    support_set_image(material, &studio_lava_mask_role, large);
    g_autoptr(StudioMaterial) preview =
        studio_export_preview_new(&(StudioFit){0}, material, STUDIO_TIER_MEDIUM);
    g_assert_cmpfloat(studio_material_get(preview, &studio_lava_flow_speed), ==, 0.32);
    g_assert_cmpint(studio_material_get_int(preview, &studio_lava_light_level), ==, 14);
    g_assert_cmpint(studio_lava_get_heat(preview)->first_frame->width, ==, 256);
    g_assert_cmphex(support_rgb_at(studio_lava_get_heat(preview)->strip, 0, 0), ==, 0xff4000);
    g_assert_true(studio_material_get_bool(preview, &studio_view_camera_light));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_fit_halves_the_error_of_the_untouched_art);
    ADD_TEST(what_no_curve_can_imitate_leaves_the_pixels_alone);
    ADD_TEST(a_tuning_too_slight_to_improve_on_is_never_made_worse);
    ADD_TEST(tiling_repeats_each_frame_whole);
    ADD_TEST(any_curve_keeps_alpha_and_treats_equal_colours_alike);
    ADD_TEST(a_player_gets_the_games_values_reduced_art_and_a_camera_light);
    return g_test_run();
}
