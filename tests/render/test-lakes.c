/* Lava drawn at several levels of detail. */
#include "support/support.h"

/* The flow channel is mid grey on all still lava, and nothing is drawn under a lake. */
static void test_no_pixel_falls_between_levels(void)
{
    g_autoptr(StudioScene) scene = support_lake(480);
    g_autoptr(StudioMaterial) material = support_material("view.channel=flow lamps.enabled=false");
    for (int round = 0; round < 6; round++) {
        const vec3s eye = {{support_random_float(-9, 9), support_random_float(18, 24),
                            support_random_float(-30, -5)}};
        const vec3s way = {{support_random_float(-3, 3), -eye.y, -2.6f * eye.y}};
        const StudioCamera camera = {eye, glms_vec3_add(eye, way), .fov = 28};
        g_autoptr(StudioImage) picture =
            support_draw(&(StudioFrame){scene, material, camera, round, 640, 400});
        for (size_t i = 0; i < studio_image_area(picture); i++)
            g_assert_cmpint(picture->pixels[i].b, >, 120);
    }
}

static StudioImage *draw_from_above(const StudioScene *scene, const char *settings, float height,
                                    int side)
{
    g_autoptr(StudioMaterial) material = support_material(settings);
    /* At this scale, every picture here reads the artwork unreduced. */
    support_set(material, "lava.texture_scale=0.25");
    const StudioCamera camera = {{{0, height, -16}}, {{0, 0, -16}}, 45, .ortho_height = 12};
    return support_draw(&(StudioFrame){scene, material, camera, 2.5, side, side});
}

/* With ten pixels a node the lake is quads, and with thirty it is the lattice.  */
static void test_quads_keep_the_look_of_the_lattice(void)
{
    static const char *const settings[] = {"view.channel=crust", "view.channel=emission", "",
                                           "view.look=day"};
    g_autoptr(StudioScene) scene = support_lake(32);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(StudioImage) quads = draw_from_above(scene, settings[i], 62, 120);
        g_autoptr(StudioImage) large = draw_from_above(scene, settings[i], 62, 360);
        g_autoptr(StudioImage) lattice = studio_image_new(120, 120);
        for (int y = 0; y < 120; y++)
            for (int x = 0; x < 120; x++)
                studio_image_set(lattice, x, y, studio_image_get(large, 3 * x + 1, 3 * y + 1));

        g_assert_cmpfloat(studio_mean_error(quads, lattice), <, 3);
    }
}

/* Lava over lava drifts, and the far material does not. */
static void test_nothing_jumps_where_the_far_material_takes_over(void)
{
    g_autoptr(StudioScene) scene = support_lake(32);
    studio_fixture_fill(scene, "lava", POS(-16, 0, -31), POS(15, 0, 0));
    g_autoptr(StudioImage) near = draw_from_above(scene, "lamps.enabled=false", 65, 60);
    g_autoptr(StudioImage) before = draw_from_above(scene, "lamps.enabled=false", 81.4f, 60);
    g_autoptr(StudioImage) after = draw_from_above(scene, "lamps.enabled=false", 90, 60);
    g_assert_cmpfloat(studio_mean_error(near, after), >, 15);
    g_assert_cmpfloat(studio_mean_error(before, after), <, 2);
}

static void test_the_bed_shows_from_inside_the_lava(void)
{
    g_autoptr(StudioScene) scene = support_lake(32);
    g_autoptr(StudioMaterial) material = support_material("view.look=day view.clay=true");
    const StudioCamera camera = {{{0, 1.2f, -9}}, {{0, 0, -9.1f}}, .fov = 40};
    g_autoptr(StudioImage) picture =
        support_draw(&(StudioFrame){scene, material, camera, 0, 32, 32});
    studio_fixture_fill(scene, "air", POS(-4, 0, -13), POS(4, 0, -5));
    g_autoptr(StudioImage) bottomless =
        support_draw(&(StudioFrame){scene, material, camera, 0, 32, 32});
    const vec3s bed = support_mean_color(picture, 0, 0, 32, 32);
    g_assert_cmpfloat(bed.y, >, 40);
    g_assert_cmpfloat(bed.z, <, 2 * bed.x);
    g_assert_cmpfloat(studio_mean_error(picture, bottomless), >, 15);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(no_pixel_falls_between_levels);
    ADD_TEST(quads_keep_the_look_of_the_lattice);
    ADD_TEST(nothing_jumps_where_the_far_material_takes_over);
    ADD_TEST(the_bed_shows_from_inside_the_lava);
    return g_test_run();
}
