#include "clients/goanna/lamp-pool.h"
#include "support/support.h"

static const StudioLamp *lamp_at(const GArray *lamps, guint index)
{
    return &g_array_index(lamps, StudioLamp, index);
}

static void assert_at(const StudioLamp *lamp, float x, float y, float z)
{
    g_assert_cmpfloat(glms_vec3_distance(lamp->position, studio_vec3(x, y, z)), <, 1e-5);
}

static void test_a_spread_keeps_the_games_ten_lamps(void)
{
    static const float expected[][2] = {{21, -7}, {24, -4}, {26, -1}, {22, -1}, {18, -4},
                                        {15, -2}, {14, 2},  {21, 6},  {18, 3},  {24, 2}};
    g_autoptr(StudioScene) scene = support_spread(20);
    g_autoptr(StudioMaterial) material = studio_material_new();
    g_autoptr(GArray) lamps = studio_lamps_place(scene, material);
    g_assert_cmpint(lamps->len, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < lamps->len; i++)
        assert_at(lamp_at(lamps, i), expected[i][0], 2.15f, expected[i][1]);
}

static void test_covered_liquid_shines_from_its_first_open_side(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(-1, -1, -1), POS(1, 1, 1));
    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_fixture_fill(scene, "stone", POS(-1, 0, -1), POS(1, 1, 1));
    support_put(scene, "lava", POS(0, 0, 0));
    g_autoptr(GArray) buried = studio_lamps_place(scene, material);
    g_assert_cmpint(buried->len, ==, 0);

    const StudioPos openings[] = {POS(0, 0, 1), POS(0, 0, -1), POS(-1, 0, 0), POS(1, 0, 0)};
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
        support_put(scene, "air", openings[i]);
        g_autoptr(GArray) lamps = studio_lamps_place(scene, material);
        assert_at(lamp_at(lamps, 0), 0.65f * (float)openings[i].x, 0.15f,
                  0.65f * (float)openings[i].z);
    }
}

static void test_energy_and_range_are_the_games(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(1, 1, 0));
    g_autoptr(StudioMaterial) material = support_material("");
    support_put(scene, "lava", POS(0, 0, 0));
    support_put(scene, "torch", POS(1, 1, 0));
    g_autoptr(GArray) lamps = studio_lamps_place(scene, material);
    const StudioLight lava = studio_lamp_light(lamp_at(lamps, 0), scene, material);
    const StudioLight torch = studio_lamp_light(lamp_at(lamps, 1), scene, material);
    g_assert_cmpfloat_with_epsilon(lava.color.x, 8.88187, 1e-4);
    g_assert_cmpfloat_with_epsilon(lava.source.range, 13.214, 1e-3);
    g_assert_false(lava.highlights);
    g_assert_cmpfloat_with_epsilon(torch.color.x, 3.12568, 1e-4);
    g_assert_cmpfloat_with_epsilon(torch.source.range, 12.429, 1e-3);
    g_assert_true(torch.highlights);
    assert_at(lamp_at(lamps, 1), 1, 1.05f, 0);
}

static void test_flowing_cells_take_their_colour_from_the_flowing_art(void)
{
    g_autoptr(StudioScene) scene = support_spread(0);
    g_autoptr(StudioMaterial) material = support_material("lamps.spacing=1");
    g_autoptr(StudioImage) blue = studio_image_new_filled(4, 4, 0x0000ff);
    support_set_image(material, &studio_lava_flowing_role, blue);
    g_autoptr(GArray) lamps = studio_lamps_place(scene, material);
    g_assert_cmpint(lamps->len, ==, 145);
    for (guint i = 0; i < lamps->len; i++) {
        const StudioLamp *lamp = lamp_at(lamps, i);
        const vec3s color = studio_lamp_light(lamp, scene, material).color;
        g_assert_cmpint(color.x > color.z, ==, lamp->position.x == 0 && lamp->position.z == 0);
    }
}

static void test_portals_light_by_their_level_and_are_never_thinned(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioMaterial) material = support_material("");
    g_autoptr(GArray) lamps = studio_lamps_place(scene, material);
    g_assert_cmpint(lamps->len, ==, 12 + 9);
    for (guint i = 0; i < lamps->len; i++) {
        const StudioLight light = studio_lamp_light(lamp_at(lamps, i), scene, material);
        const bool nether = light.source.position.x < 0;
        g_assert_cmpfloat_with_epsilon(light.source.range, nether ? 11.643 : 14, 1e-3);
        /* Whatever its artwork, the Nether's is sRGB 0.3 red at an energy of 2.7195. */
        if (nether)
            g_assert_cmpfloat_with_epsilon(light.color.x, 0.07324 * 2.7195, 1e-4);
    }
}

static void test_the_pool_takes_the_nearest_and_a_tier_rations_shadows(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(99, 0, 0));
    g_autoptr(StudioMaterial) material = support_material("lamps.budget=3");
    studio_fixture_fill(scene, "torch", POS(0, 0, 0), POS(99, 0, 0));
    g_autoptr(GArray) lamps = studio_lamps_place(scene, material);
    StudioLampPool pool = {0};
    studio_lamp_pool_step(&pool, lamps, material, studio_vec3(50, 0, 0));
    g_assert_cmpint(pool.count, ==, 3);
    for (int i = 0; i < pool.count; i++)
        g_assert_cmpfloat(fabsf(lamp_at(lamps, pool.slots[i].lamp)->position.x - 50), <=, 1);

    support_set(material, "game.tier=high");
    pool = (StudioLampPool){0};
    studio_lamp_pool_step(&pool, lamps, material, studio_vec3(-1, 0, 0));
    g_assert_cmpint(pool.count, ==, 64);
    for (int i = 0; i < pool.count; i++)
        g_assert_cmpint(pool.slots[i].shadows, ==,
                        lamp_at(lamps, pool.slots[i].lamp)->position.x < 8);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_spread_keeps_the_games_ten_lamps);
    ADD_TEST(covered_liquid_shines_from_its_first_open_side);
    ADD_TEST(energy_and_range_are_the_games);
    ADD_TEST(flowing_cells_take_their_colour_from_the_flowing_art);
    ADD_TEST(portals_light_by_their_level_and_are_never_thinned);
    ADD_TEST(the_pool_takes_the_nearest_and_a_tier_rations_shadows);
    return g_test_run();
}
