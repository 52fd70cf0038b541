/* The ramp that Goanna measures, on art whose answer can be worked out by hand; and when
 * an image or a scene counts as the fire's. */
#include "materials/flame/ramp.h"
#include "materials/flame/settings.h"
#include "support/support.h"

static double mean_of_greys(int from, int to_inclusive)
{
    double sum = 0;
    for (int grey = from; grey <= to_inclusive; grey++)
        sum += support_decode(grey / 255.0);
    return sum / (to_inclusive - from + 1);
}

static StudioFlameRamp ramp_of(const StudioImage *strip)
{
    g_autoptr(StudioArtwork) artwork = support_artwork(strip);
    return studio_flame_ramp(artwork);
}

/* Four frames hold each grey from 50 to 250 once, in any order, among texels just too clear. */
static StudioImage *scattered_greys(void)
{
    StudioImage *strip = studio_image_new(8, 32);
    for (int i = 0; i < 256; i++) {
        const int other = support_random(0, i);
        strip->pixels[i] = strip->pixels[other];
        strip->pixels[other] = studio_pixel_from_rgb(0x010101 * (uint32_t)i);
        strip->pixels[other].a = i >= 50 && i <= 250 ? 128 : 127;
    }
    return strip;
}

static void test_all_frames_are_pooled(void)
{
    g_autoptr(StudioImage) strip = scattered_greys();
    const StudioFlameRamp ramp = ramp_of(strip);
    g_assert_cmpuint(ramp.samples, ==, 201);
    g_assert_cmpfloat_with_epsilon(ramp.low, support_decode((50 + 20) / 255.0), 1e-5);
    g_assert_cmpfloat_with_epsilon(ramp.high, support_decode((50 + 184) / 255.0), 1e-5);
    g_assert_cmpfloat_with_epsilon(ramp.core.x, mean_of_greys(250 - 32, 250), 1e-5);
    g_assert_cmpfloat_with_epsilon(ramp.tip.z, mean_of_greys(50, 50 + 49), 1e-5);
}

/* Of 128 texels across, only the even ones are sampled. */
static void test_large_frames_are_sampled_on_a_grid(void)
{
    g_autoptr(StudioImage) strip = studio_image_new(128, 256);
    for (int y = 0; y < strip->height; y++)
        for (int x = 0; x < strip->width; x++)
            studio_image_set(strip, x, y,
                             studio_pixel_from_rgb(x % 2 || y % 2 ? 0x00ff00 : 0xff0000));
    const StudioFlameRamp ramp = ramp_of(strip);
    g_assert_cmpuint(ramp.samples, ==, 8192);
    g_assert_cmpfloat(ramp.core.y, ==, 0);
    g_assert_cmpfloat_with_epsilon(ramp.low, 0.2126, 1e-5);
    g_assert_cmpfloat_with_epsilon(ramp.high, 0.2126 + 0.02, 1e-5);
}

static void test_fewer_than_four_samples_keep_the_defaults(void)
{
    g_autoptr(StudioImage) strip = studio_image_new(4, 4);
    for (int x = 0; x < 3; x++)
        studio_image_set(strip, x, 0, studio_pixel_from_rgb(0x0000ff));
    g_assert_cmpfloat(ramp_of(strip).high, ==, 0.6f);
    g_assert_cmpfloat(ramp_of(strip).core.y, ==, 0.85f);
    studio_image_set(strip, 3, 0, studio_pixel_from_rgb(0x0000ff));
    g_assert_cmpfloat(ramp_of(strip).core.y, ==, 0);
    g_assert_cmpfloat_with_epsilon(ramp_of(strip).tip.z, 1, 1e-5);
}

static void test_the_shader_gets_colours_decoded_twice(void)
{
    g_autoptr(StudioImage) strip = scattered_greys();
    g_autoptr(StudioMaterial) material = studio_material_new();
    support_set_image(material, &studio_fire_role, strip);
    const StudioFlameLook look = studio_flame_look_of_role(material);
    g_assert_cmpfloat_with_epsilon(look.core.x, support_decode(mean_of_greys(218, 250)), 1e-5);
    g_assert_cmpfloat_with_epsilon(look.tip.x, support_decode(mean_of_greys(50, 99)), 1e-5);
}

static void test_energy_follows_the_brightest_node_with_that_art(void)
{
    g_autoptr(StudioMaterial) material = studio_material_new();
    g_assert_cmpfloat_with_epsilon(studio_flame_look_of_role(material).energy, 1.1714, 1e-4);
    support_set(material, "game.profile=mineclonia");
    g_assert_cmpfloat_with_epsilon(studio_flame_look_of_role(material).energy, 1.2, 1e-4);

    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(1, 1, 1));
    g_auto(StudioBlock) soul = studio_block_plain();
    soul.name = g_strdup("test:soul");
    soul.shape = STUDIO_SHAPE_FLAME;
    soul.light = 10;
    const uint8_t id = studio_palette_add(&scene->palette, 0, &soul, NULL);
    g_assert_cmpfloat_with_epsilon(studio_flame_look_of_block(material, &scene->palette, id).energy,
                                   1.0857, 1e-4);
    support_put(scene, "basic_flame", POS(0, 0, 0));
    g_assert_cmpfloat_with_epsilon(studio_flame_look_of_block(material, &scene->palette, id).energy,
                                   1.1714, 1e-4);
}

/* 256 px art is halved on the Low tier, which blends its black and white columns. */
static void test_the_range_is_measured_after_reduction(void)
{
    g_autoptr(StudioImage) strip = studio_image_new(256, 256);
    for (size_t i = 0; i < studio_image_area(strip); i++)
        strip->pixels[i] = studio_pixel_from_rgb(i % 2 ? 0xfefefe : 0);
    g_autoptr(StudioMaterial) material = studio_material_new();
    support_set_image(material, &studio_fire_role, strip);
    g_assert_cmpfloat(studio_material_get(material, &studio_flame_heat_low), ==, 0);
    support_set(material, "game.tier=low");
    g_assert_cmpfloat_with_epsilon(studio_material_get(material, &studio_flame_heat_low),
                                   support_decode(127 / 255.0), 1e-5);
}

static void test_file_names_suggest_the_role(void)
{
    static const char *const fires[] = {"fire_basic_flame_animated.png", "fire_0.png", "Flames.png",
                                        "mcl_campfires_campfire_fire.png", "my bonfire.png"};
    static const char *const others[] = {"firefly.png", "fireworks.png", "lava_flame.png",
                                         "flames_of_magma.png", "sapphire.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(fires); i++) {
        g_assert_true(studio_role_guess(fires[i]) == &studio_fire_role);
        g_assert_true(studio_role_guess(others[i]) != &studio_fire_role);
    }
}

static void test_a_fire_does_not_take_the_place_of_a_scenes_lava(void)
{
    const StudioMaterialKind *flame = studio_role_kind(&studio_fire_role);
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(1, 1, 1));
    support_put(scene, "basic_flame", POS(0, 0, 0));
    g_assert_true(studio_scene_features(scene, flame));
    support_put(scene, "lava", POS(1, 0, 0));
    g_assert_false(studio_scene_features(scene, flame));
    g_autoptr(StudioScene) portal = studio_preset_load(STUDIO_PORTAL_PRESET);
    g_assert_true(studio_scene_features(portal, flame));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(all_frames_are_pooled);
    ADD_TEST(large_frames_are_sampled_on_a_grid);
    ADD_TEST(fewer_than_four_samples_keep_the_defaults);
    ADD_TEST(the_shader_gets_colours_decoded_twice);
    ADD_TEST(energy_follows_the_brightest_node_with_that_art);
    ADD_TEST(the_range_is_measured_after_reduction);
    ADD_TEST(file_names_suggest_the_role);
    ADD_TEST(a_fire_does_not_take_the_place_of_a_scenes_lava);
    return g_test_run();
}
