#include "support/support.h"

#include <stdlib.h>

static int count_block(const StudioScene *scene, const char *name)
{
    const uint8_t id = studio_palette_find(&scene->palette, name);
    const StudioBox box = scene->world->bounds;
    int count = 0;
    STUDIO_BOX_FOR_EACH (pos, box)
        count += studio_world_get(scene->world, pos).block == id;
    return count;
}

static void test_a_source_spreads_to_a_diamond(void)
{
    g_autoptr(StudioScene) scene = support_spread(0);
    g_assert_cmpint(count_block(scene, "default:lava"), ==, 145);
    const StudioBox floor = {POS(-8, 1, -8), POS(8, 1, 8)};
    STUDIO_BOX_FOR_EACH (pos, floor) {
        const int steps = abs(pos.x) + abs(pos.z);
        if (steps >= 1 && steps <= 8)
            g_assert_cmpint(studio_world_get(scene->world, pos).param2, ==, 8 - steps);
    }
}

static void test_a_flow_drains_when_its_source_goes(void)
{
    g_autoptr(StudioScene) scene = support_spread(0);
    support_put(scene, "air", POS(0, 1, 0));
    support_settle(scene);
    g_assert_cmpint(count_block(scene, "default:lava"), ==, 0);
}

static void test_a_fall_regains_four_levels_and_does_not_spread(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(12, 3, 0));
    studio_fixture_fill(scene, "stone", POS(0, 0, 0), POS(6, 2, 0));
    support_put(scene, "lava", POS(0, 3, 0));
    support_settle(scene);
    g_assert_cmpint(studio_world_get(scene->world, POS(7, 3, 0)).param2, ==,
                    1 | STUDIO_LIQUID_FALLING);
    g_assert_cmpint(studio_world_get(scene->world, POS(7, 2, 0)).param2, ==,
                    5 | STUDIO_LIQUID_FALLING);
    g_assert_cmpint(studio_world_get(scene->world, POS(8, 2, 0)).block, ==, STUDIO_AIR);
    /* Under the scene is solid, so there it lands. */
    g_assert_cmpint(studio_world_get(scene->world, POS(7, 0, 0)).param2, ==, 7);
}

static void test_water_renews_and_lava_does_not(void)
{
    for (int water = 0; water < 2; water++) {
        g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(2, 0, 0));
        support_put(scene, water ? "water" : "lava", POS(0, 0, 0));
        support_put(scene, water ? "water" : "lava", POS(2, 0, 0));
        support_settle(scene);
        g_assert_cmpint(studio_cell_is_flowing(studio_world_get(scene->world, POS(1, 0, 0))), ==,
                        !water);
    }
}

static StudioScene *mirrored(const StudioScene *scene)
{
    StudioScene *copy = studio_scene_copy(scene);
    const StudioBox box = scene->world->bounds;
    STUDIO_BOX_FOR_EACH (pos, box)
        studio_world_set(copy->world, POS(box.max.x - pos.x, pos.y, box.min.z - pos.z),
                         studio_world_get(scene->world, pos));
    return copy;
}

static void test_liquid_leans_to_no_side_however_the_ticks_are_grouped(void)
{
    for (int round = 0; round < 10; round++) {
        g_autoptr(StudioScene) scene = support_random_scene();
        g_autoptr(StudioScene) twin = mirrored(scene);
        support_settle(scene);
        while (!studio_liquid_run(twin->world, &twin->palette, support_random(1, 3)).at_rest)
            continue;
        g_autoptr(StudioScene) back = mirrored(twin);
        g_assert_true(studio_world_equal(scene->world, back->world));
    }
}

static void test_the_fall_preset_falls_under_every_profile(void)
{
    for (StudioProfileId id = 0; studio_game_profile.choices[id].name; id++) {
        g_autoptr(StudioScene) scene = studio_preset_load("fall");
        studio_scene_apply_profile(scene, studio_profile(id));
        const StudioBox box = scene->world->bounds;
        int falling = 0;
        STUDIO_BOX_FOR_EACH (pos, box)
            falling += studio_cell_is_falling(studio_world_get(scene->world, pos));
        g_assert_cmpint(falling, >, 20);
    }
}

static void test_a_profile_reflows_presets_and_nothing_else(void)
{
    const StudioProfile *short_range = studio_profile(STUDIO_PROFILE_MINECLONIA);
    g_autoptr(StudioScene) own = support_spread(0);
    studio_scene_apply_profile(own, short_range);
    g_assert_cmpint(count_block(own, "default:lava"), ==, 145);

    g_autoptr(StudioScene) preset = studio_preset_load("slope");
    g_autoptr(StudioScene) original = studio_scene_copy(preset);
    studio_scene_apply_profile(preset, short_range);
    g_assert_cmpint(count_block(preset, "default:lava"), <, count_block(original, "default:lava"));
    studio_scene_apply_profile(preset, studio_profile(STUDIO_PROFILE_MINETEST_GAME));
    g_assert_true(studio_world_equal(preset->world, original->world));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_source_spreads_to_a_diamond);
    ADD_TEST(a_flow_drains_when_its_source_goes);
    ADD_TEST(a_fall_regains_four_levels_and_does_not_spread);
    ADD_TEST(water_renews_and_lava_does_not);
    ADD_TEST(liquid_leans_to_no_side_however_the_ticks_are_grouped);
    ADD_TEST(the_fall_preset_falls_under_every_profile);
    ADD_TEST(a_profile_reflows_presets_and_nothing_else);
    return g_test_run();
}
