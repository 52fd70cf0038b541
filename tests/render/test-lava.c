#include "support/support.h"

#include <stdlib.h>

enum {
    SIDE = 320
};

static const StudioCamera from_the_side = {{{16, 1.3f, 5}}, {{16, 0.4f, 0}}, .fov = 48};
static const StudioCamera from_above = {{{16, 10, 0}}, {{16, 0, 0}}, 45, .ortho_height = 4};

static StudioImage *draw(const StudioScene *scene, const char *settings, StudioCamera camera,
                         double time)
{
    g_autoptr(StudioMaterial) material = support_material(settings);
    return support_draw(&(StudioFrame){scene, material, camera, time, SIDE, SIDE});
}

static StudioImage *draw_counting_meshes(const StudioScene *scene, guint64 *meshes)
{
    const guint64 before = studio_renderer_get_work(support_renderer()).meshes;
    StudioImage *picture =
        draw(scene, "", (StudioCamera){{{14, 4, 7}}, {{16, 1, 0}}, .fov = 48}, 2);
    *meshes = studio_renderer_get_work(support_renderer()).meshes - before;
    return picture;
}

/* Chunks start at a scene's corner, so the same cells in a larger scene are cut at x = 16, y = 2
 * and z = 0, through a fall and the flow that spreads from it. */
static void test_split_meshes_equal_one_mesh(void)
{
    const StudioBox box = {POS(12, -1, -8), POS(27, 4, 7)};
    g_autoptr(StudioScene) whole = support_scene(box.min, box.max);
    studio_fixture_fill(whole, "stone", box.min, POS(27, -1, 7));
    support_put(whole, "lava", POS(17, 3, -1));
    support_settle(whole);
    g_autoptr(StudioScene) split = support_scene(POS(0, -14, -16), box.max);
    studio_palette_copy(&split->palette, &whole->palette);
    STUDIO_BOX_FOR_EACH (pos, box)
        studio_world_set(split->world, pos, studio_world_get(whole->world, pos));

    guint64 meshes;
    g_autoptr(StudioImage) from_one = draw_counting_meshes(whole, &meshes);
    g_assert_cmpint(meshes, ==, 1);
    g_autoptr(StudioImage) from_many = draw_counting_meshes(split, &meshes);
    g_assert_cmpint(meshes, >=, 6);
    g_autoptr(StudioImage) black = studio_image_new_filled(SIDE, SIDE, 0);
    g_assert_cmpint(support_count_changed(from_one, black, 0.1f), >, SIDE * SIDE / 4);
    g_assert_cmpint(support_count_changed(from_one, from_many, 0), ==, 0);
}

static void test_crust_adds_to_the_silhouette(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_slab(true);
    const StudioCamera low = {{{16, 0.55f, 6}}, {{16, 0.5f, 0}}, .fov = 48};
    g_autoptr(StudioImage) raised = draw(scene, "view.channel=normal", low, 2);
    g_autoptr(StudioImage) flat = draw(scene, "view.channel=normal lava.crust_height=0", low, 2);
    int added = 0;
    for (size_t i = 0; i < studio_image_area(flat); i++)
        added += support_brightness(flat->pixels[i]) == 0 &&
                 support_brightness(raised->pixels[i]) > 0.03f;
    g_assert_cmpint(added, >, 1000);
}

/* The slope comes from the height picture, so the test does not lean on the shader's normals. */
static void test_crust_is_lit_on_the_side_facing_a_lamp(void)
{
    for (int side = -1; side <= 1; side += 2) {
        g_autoptr(StudioScene) scene = studio_fixture_slab(true);
        support_put(scene, "torch", POS(16 + 6 * side, 2, 0));
        g_autoptr(StudioImage) height = draw(scene, "view.channel=height", from_above, 1);
        g_autoptr(StudioImage) light =
            draw(scene, "view.channel=light lamps.energy=0", from_above, 1);
        float sums[2] = {0};
        int counts[2] = {0};
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (i % SIDE < 3 || i % SIDE >= SIDE - 3)
                continue;
            const int fall = height->pixels[i - 3 * side].r - height->pixels[i + 3 * side].r;
            if (abs(fall) > 15) {
                sums[fall > 0] += support_brightness(light->pixels[i]);
                counts[fall > 0]++;
            }
        }
        g_assert_cmpint(MIN(counts[0], counts[1]), >, 2000);
        g_assert_cmpfloat(sums[1] / (float)counts[1], >, 3 * sums[0] / (float)counts[0]);
    }
}

static void test_zero_shore_coverage_equals_flat(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_slab(true);
    static const char *const views[] = {"view.channel=lit", "view.channel=normal"};
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autoptr(StudioMaterial) material = support_material(views[i]);
        StudioFrame frame = {scene, material, from_the_side, 2, SIDE, SIDE};
        g_autoptr(StudioImage) raised = support_draw(&frame);
        frame.shoreless = true;
        g_autoptr(StudioImage) shoreless = support_draw(&frame);
        frame.shoreless = false;
        support_set(material, "lava.crust_height=0");
        g_autoptr(StudioImage) flat = support_draw(&frame);
        g_assert_cmpint(support_count_changed(shoreless, flat, 0), ==, 0);
        g_assert_cmpint(support_count_changed(raised, flat, 0.08f), >, 5000);
    }
}

static void test_raised_places_are_the_dark_ones_at_two_times(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_slab(true);
    g_autoptr(GPtrArray) pictures =
        g_ptr_array_new_with_free_func((GDestroyNotify)studio_image_unref);
    for (int time = 0; time <= 3; time += 3) {
        StudioImage *height = draw(scene, "view.channel=height", from_above, time);
        StudioImage *glow = draw(scene, "lamps.enabled=false", from_above, time);
        g_ptr_array_add(pictures, height);
        g_ptr_array_add(pictures, glow);
        float sums[2] = {0};
        int counts[2] = {0};
        for (size_t i = 0; i < studio_image_area(height); i++) {
            const float share = (float)height->pixels[i].r / 255 * 0.3f / 0.14f;
            if (share < 0.3f || share > 0.8f) {
                sums[share > 0.8f] += support_brightness(glow->pixels[i]);
                counts[share > 0.8f]++;
            }
        }
        g_assert_cmpint(MIN(counts[0], counts[1]), >, SIDE * SIDE / 20);
        g_assert_cmpfloat(sums[1] / (float)counts[1], <, 0.25f * sums[0] / (float)counts[0]);
    }
    g_assert_cmpint(support_count_changed(pictures->pdata[0], pictures->pdata[2], 0.08f), >, 10000);
    g_assert_cmpint(support_count_changed(pictures->pdata[1], pictures->pdata[3], 0.08f), >, 10000);
}

static int highest_red(const StudioImage *image)
{
    int highest = 0;
    for (size_t i = 0; i < studio_image_area(image); i++)
        highest = MAX(highest, image->pixels[i].r);
    return highest;
}

static void test_relief_fades_from_32_to_80_nodes_and_the_crust_stays(void)
{
    /* A height of 0.14 shows as 119. Halfway through the fade, half of it is left. */
    static const int cases[][2] = {{30, 119}, {56, 60}, {79, 0}, {120, 0}};
    g_autoptr(StudioScene) scene = studio_fixture_slab(true);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        StudioCamera camera = from_above;
        camera.eye.y = 0.5f + (float)cases[i][0];
        g_autoptr(StudioImage) height = draw(scene, "view.channel=height", camera, 0);
        g_autoptr(StudioImage) crust = draw(scene, "view.channel=crust", camera, 0);
        g_autoptr(StudioImage) rock = studio_image_new_filled(SIDE, SIDE, 0xffffff);
        g_assert_cmpint(abs(highest_red(height) - cases[i][1]), <=, 1);
        g_assert_cmpint(highest_red(crust), ==, 255);
        g_assert_cmpint(support_count_changed(crust, rock, 2.5f), >, SIDE * SIDE / 5);
    }
}

static void test_roughness_shows_under_a_torch_and_never_under_liquid_lamps(void)
{
    const char *glossy = "lava.melt_roughness=0.3 lava.crust_roughness=0.3 lava.tint=#000000";
    g_autoptr(StudioScene) scene = studio_fixture_slab(true);
    g_autoptr(StudioImage) by_lava = draw(scene, glossy, from_above, 0);
    g_assert_cmpint(highest_red(by_lava), ==, 0);

    support_put(scene, "torch", POS(13, 3, 0));
    g_autoptr(StudioImage) by_torch = draw(scene, glossy, from_above, 0);
    g_autoptr(StudioImage) matt = draw(scene, "lava.tint=#000000", from_above, 0);
    g_assert_cmpint(highest_red(by_torch), >, highest_red(matt) + 10);
}

static void test_a_liquid_under_level_6_is_not_lava(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_slab(true);
    g_autoptr(StudioImage) lava =
        draw(scene, "view.channel=crust lava.light_level=6", from_above, 0);
    g_autoptr(StudioImage) liquid =
        draw(scene, "view.channel=crust lava.light_level=5", from_above, 0);
    g_assert_cmpint(highest_red(lava), ==, 255);
    g_assert_cmpint(highest_red(liquid), <, 40);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(split_meshes_equal_one_mesh);
    ADD_TEST(crust_adds_to_the_silhouette);
    ADD_TEST(crust_is_lit_on_the_side_facing_a_lamp);
    ADD_TEST(zero_shore_coverage_equals_flat);
    ADD_TEST(raised_places_are_the_dark_ones_at_two_times);
    ADD_TEST(relief_fades_from_32_to_80_nodes_and_the_crust_stays);
    ADD_TEST(roughness_shows_under_a_torch_and_never_under_liquid_lamps);
    ADD_TEST(a_liquid_under_level_6_is_not_lava);
    return g_test_run();
}
