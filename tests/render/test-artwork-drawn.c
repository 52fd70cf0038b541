/* Art of awkward kinds, and what goes beyond the game. */
#include "support/support.h"

#include <stdlib.h>

enum {
    SIDE = 256
};

static const StudioCamera from_above = {{{16, 10, 0}}, {{16, 0, 0}}, 45, .ortho_height = 4};

static StudioImage *draw_slab(const StudioMaterial *material, double time)
{
    g_autoptr(StudioScene) scene = studio_fixture_slab(true);
    return support_draw(&(StudioFrame){scene, material, from_above, time, SIDE, SIDE});
}

static vec3s mean_of_slab(const StudioMaterial *material, double time)
{
    g_autoptr(StudioImage) picture = draw_slab(material, time);
    return support_mean_color(picture, 0, 0, SIDE, SIDE);
}

static void test_a_strip_taller_than_any_texture_draws_and_plays_only_on_request(void)
{
    uint32_t colors[40];
    for (size_t i = 0; i < G_N_ELEMENTS(colors); i++)
        colors[i] = i == 39 ? 0x0000c0 : 0xc00000;
    g_autoptr(StudioImage) strip = support_strip(512, colors, 40);
    g_autoptr(StudioMaterial) material = support_material("lamps.enabled=false");
    support_set_image(material, &studio_lava_role, strip);
    g_assert_cmpfloat(mean_of_slab(material, 2.95).x, >, 200);
    support_set(material, "lava.play_strip=true");
    g_assert_cmpfloat(mean_of_slab(material, 2.9).x, >, 200);
    g_assert_cmpfloat(mean_of_slab(material, 2.95).x, <, 60);
}

static void test_a_painted_mask_is_the_crust_near_and_far(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_slab(true);
    g_autoptr(StudioMaterial) material =
        support_material("view.channel=crust lava.crust_high=0.01");
    for (int round = 0; round < 8; round++) {
        const int grey = round < 2 ? 255 * round : support_random(0, 255);
        g_autoptr(StudioImage) mask = studio_image_new_filled(4, 4, (uint32_t)grey * 0x010101);
        support_set_image(material, &studio_lava_mask_role, mask);
        StudioFrame frame = {scene, material, from_above, 0, SIDE, SIDE};
        frame.camera.eye.y = round % 2 ? 120 : 10;
        g_autoptr(StudioImage) picture = support_draw(&frame);
        g_assert_cmpfloat_with_epsilon(support_mean_color(picture, 0, 0, SIDE, SIDE).x, grey, 2.5);
    }
}

/* How far the middle of a picture has moved along an axis, in pixels, by the best match. */
static int shift_between(const StudioImage *before, const StudioImage *after, int axis)
{
    int best = 0;
    int least = G_MAXINT;
    for (int shift = -12; shift <= 12; shift++) {
        int error = 0;
        for (int y = SIDE / 4; y < 3 * SIDE / 4; y++)
            for (int x = SIDE / 4; x < 3 * SIDE / 4; x++)
                error += abs(studio_image_get(before, x, y).r -
                             studio_image_get(after, x + shift * !axis, y + shift * axis).r);
        if (error < least) {
            least = error;
            best = shift;
        }
    }
    return best;
}

static void test_a_flow_across_x_16_moves_outward_with_no_seam_and_no_jump(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, -16), POS(30, 2, 14));
    studio_fixture_fill(scene, "stone", POS(2, 0, -14), POS(30, 0, 14));
    support_put(scene, "lava", POS(16, 1, 0));
    support_settle(scene);
    g_autoptr(StudioMaterial) material = support_material("view.channel=crust lava.flow_speed=1");
    for (int side = 0; side < 4; side++) {
        const int axis = side / 2;
        const float outward = side % 2 ? 1 : -1;
        const vec3s spot = {{16 + (axis ? 0 : 4 * outward), 1, axis ? 4 * outward : 0}};
        StudioFrame frame = {scene, material, {{{spot.x, 9, spot.z}}, spot, 45, 3},
                             5.75,  SIDE,     SIDE};
        g_autoptr(StudioImage) before = support_draw(&frame);
        frame.time = 6.25;
        g_autoptr(StudioImage) after = support_draw(&frame);
        g_assert_cmpfloat((float)shift_between(before, after, axis) * outward, >, 4);
    }

    StudioFrame frame = {scene,  material, {{{15.5f, 9, 3}}, {{15.5f, 1, 3}}, 45, 1},
                         11.999, SIDE,     SIDE};
    g_autoptr(StudioImage) before = support_draw(&frame);
    frame.time = 12.001;
    g_autoptr(StudioImage) after = support_draw(&frame);
    g_assert_cmpint(support_count_changed(before, after, 0.08f), ==, 0);
    for (int y = 0; y < SIDE; y++)
        g_assert_cmpint(abs(studio_image_get(after, SIDE / 2 - 1, y).r -
                            studio_image_get(after, SIDE / 2, y).r),
                        <, 16);
}

static void test_grey_water_takes_its_blocks_colour(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(12, 0, -4), POS(20, 0, 4));
    studio_fixture_fill(scene, "water", POS(12, 0, -4), POS(20, 0, 4));
    support_write_tile("pack/default_water_source_animated.png", 0xd0d0d0);
    g_autoptr(StudioLibrary) library = support_open_pack(support_path("pack"));
    g_autoptr(StudioMaterial) material = support_material("view.look=day");
    studio_material_use_library(material, library);
    g_autoptr(StudioImage) picture =
        support_draw(&(StudioFrame){scene, material, from_above, 0, SIDE, SIDE});
    const vec3s mean = support_mean_color(picture, 0, 0, SIDE, SIDE);
    g_assert_cmpfloat(mean.z, >, 2 * mean.x);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_strip_taller_than_any_texture_draws_and_plays_only_on_request);
    ADD_TEST(a_painted_mask_is_the_crust_near_and_far);
    ADD_TEST(a_flow_across_x_16_moves_outward_with_no_seam_and_no_jump);
    ADD_TEST(grey_water_takes_its_blocks_colour);
    return g_test_run();
}
