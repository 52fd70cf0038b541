/* Water, and the submerged checks of the game's portal study. */
#include "support/support.h"

enum {
    SIDE = 320,
    PATCH = 100,
};

static const StudioCamera at_nether = {{{-3, 2.5f, 4}}, {{-3, 2.5f, 0}}, .fov = 45};
static const StudioCamera at_end = {{{2, 4, 0}}, {{2, 0, 0}}, .fov = 45};

static StudioImage *draw(const StudioScene *scene, const char *settings, uint8_t alpha,
                         StudioCamera camera)
{
    g_autoptr(StudioMaterial) material = support_material("lamps.enabled=false");
    support_set(material, settings);
    support_set_nether_alpha(material, alpha);
    return support_draw(&(StudioFrame){scene, material, camera, 1, SIDE, SIDE});
}

static vec3s middle(const StudioScene *scene, const char *settings, uint8_t alpha,
                    StudioCamera camera)
{
    g_autoptr(StudioImage) picture = draw(scene, settings, alpha, camera);
    return support_mean_color(picture, (SIDE - PATCH) / 2, (SIDE - PATCH) / 2, PATCH, PATCH);
}

static void assert_red_goes_before_blue(StudioCamera camera)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    const vec3s dry = middle(scene, "", 255, camera);
    studio_fixture_flood(scene, 9);
    const vec3s kept = glms_vec3_div(middle(scene, "", 255, camera), dry);
    g_assert_cmpfloat(kept.x, <, 0.6);
    g_assert_cmpfloat(kept.x, <, 0.75f * kept.z);
    g_assert_cmpfloat(kept.z, >, 0.7);
}

static void test_the_nether_sheet_loses_red_before_blue(void)
{
    assert_red_goes_before_blue(at_nether);
}

static void test_the_end_sheet_loses_red_before_blue(void)
{
    assert_red_goes_before_blue(at_end);
}

static void test_the_ends_water_stops_at_the_sheet_and_not_at_its_stars(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    const StudioCamera touching = {{{2, 0.6f, 0}}, {{2, 0, 0}}, .fov = 120};
    const vec3s dry = middle(scene, "end.parallax_depth=6", 255, touching);
    studio_fixture_flood(scene, 9);
    g_assert_cmpfloat(
        middle(scene, "end.parallax_depth=6 view.water=lake", 255, touching).y / dry.y, >, 0.85);
}

/* Lava takes no absorption of its own, so any green that it loses is the sheet's doing. */
static void test_light_through_the_nether_sheet_is_not_absorbed_twice(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    studio_fixture_fill(scene, "lava", POS(-4, 1, -2), POS(-2, 4, -2));
    const char *green = "lava.tint=#00ff00 lava.crust_strength=0 view.water=swamp";
    const vec3s dry = middle(scene, green, 128, at_nether);
    studio_fixture_flood(scene, 9);
    g_assert_cmpfloat(dry.y, >, 50);
    g_assert_cmpfloat_with_epsilon(middle(scene, green, 128, at_nether).y / dry.y, 1, 0.1);
}

static void test_glass_shows_through_the_sheet_under_water(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    studio_fixture_flood(scene, 9);
    g_autoptr(StudioImage) before = draw(scene, "view.look=day", 128, at_nether);
    studio_fixture_fill(scene, "glass", POS(-4, 2, -1), POS(-2, 3, -1));
    g_autoptr(StudioImage) after = draw(scene, "view.look=day", 128, at_nether);
    g_assert_cmpint(support_count_changed(before, after, 0.08f), >, 1000);
}

static void test_the_path_through_water_ends_at_the_surface(void)
{
    /* Of the six nodes from the eye to the sheet, about a third of one is under water. */
    const StudioCamera just_under = {{{-3, 0.4f, 6}}, {{-3, 2.5f, 0}}, .fov = 30};
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    const vec3s dry = middle(scene, "", 255, just_under);
    studio_fixture_flood(scene, 0);
    const float kept = middle(scene, "", 255, just_under).x / dry.x;
    g_assert_cmpfloat(kept, >, 0.8);
    g_assert_cmpfloat(kept, <, 0.97);
}

static void test_the_nether_sheet_stays_visible_from_water_behind_it(void)
{
    const StudioCamera diver = {{{-3, 2.5f, -3}}, {{-3, 2.5f, 0}}, .fov = 45};
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    studio_fixture_fill(scene, "water", POS(-6, 0, -4), POS(0, 5, -1));
    g_autoptr(StudioImage) with = draw(scene, "view.look=night", 179, diver);
    g_autoptr(StudioImage) without = draw(scene, "view.look=night", 0, diver);
    g_assert_cmpint(support_count_changed(with, without, 0.08f), >, SIDE * SIDE / 2);
}

static void test_each_kind_of_water_is_murkier_than_the_last(void)
{
    static const char *const kinds[] = {"view.water=clear", "view.water=lake", "view.water=river",
                                        "view.water=swamp"};
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    float clearer = middle(scene, "", 255, at_nether).z;
    studio_fixture_flood(scene, 9);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const float blue = middle(scene, kinds[i], 255, at_nether).z;
        g_assert_cmpfloat(blue, <, clearer - 3);
        clearer = blue;
    }
}

static void test_water_is_animated_and_translucent(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(-4, 0, -4), POS(4, 1, 4));
    studio_fixture_fill(scene, "sand", POS(-4, 0, -4), POS(4, 0, 4));
    studio_fixture_fill(scene, "water", POS(-4, 1, -4), POS(4, 1, 4));
    g_autoptr(StudioMaterial) material = support_material("view.look=day");
    StudioFrame frame = {scene, material, {{{0, 6, 0}}, {{0}}, .fov = 45}, 0, SIDE, SIDE};
    g_autoptr(StudioImage) early = support_draw(&frame);
    frame.time = 1;
    g_autoptr(StudioImage) late = support_draw(&frame);
    studio_fixture_fill(scene, "obsidian", POS(-4, 0, -4), POS(4, 0, 4));
    g_autoptr(StudioImage) dark_bed = support_draw(&frame);
    g_assert_cmpint(support_count_changed(early, late, 0.05f), >, SIDE * SIDE / 10);
    g_assert_cmpint(support_count_changed(late, dark_bed, 0.2f), >, SIDE * SIDE / 2);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(the_nether_sheet_loses_red_before_blue);
    ADD_TEST(the_end_sheet_loses_red_before_blue);
    ADD_TEST(the_ends_water_stops_at_the_sheet_and_not_at_its_stars);
    ADD_TEST(light_through_the_nether_sheet_is_not_absorbed_twice);
    ADD_TEST(glass_shows_through_the_sheet_under_water);
    ADD_TEST(the_path_through_water_ends_at_the_surface);
    ADD_TEST(the_nether_sheet_stays_visible_from_water_behind_it);
    ADD_TEST(each_kind_of_water_is_murkier_than_the_last);
    ADD_TEST(water_is_animated_and_translucent);
    return g_test_run();
}
