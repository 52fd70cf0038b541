#include "support/support.h"

#define FIRE "fire:basic_flame"

static StudioRun run(StudioScene *scene, int ticks)
{
    g_autoptr(StudioSimulation) simulation = studio_simulation_new();
    return studio_simulation_run(simulation, scene, ticks, NULL);
}

static void settle(StudioScene *scene)
{
    g_assert_true(run(scene, 5000).at_rest);
}

static StudioBlock *define(StudioScene *scene, const char *name)
{
    return &scene->palette.blocks[studio_catalog_add(&scene->palette, name, NULL, NULL)];
}

/* With no link to what it settles or hardens to. */
static void pour(StudioScene *scene, const char *name, StudioPos from, StudioPos to)
{
    define(scene, name);
    support_edit(scene, STUDIO_EDIT_POUR, name, from, to);
}

static const char *name_at(const StudioScene *scene, int x, int y, int z)
{
    return studio_scene_block_at(scene, POS(x, y, z))->name;
}

static int count_in_layer(const StudioScene *scene, const char *name, int y)
{
    g_autoptr(StudioScene) layer = studio_scene_copy(scene);
    studio_world_crop(layer->world, (StudioBox){POS(-99, y, -99), POS(99, y, 99)});
    return support_count(layer, name);
}

static void test_fire_lives_exactly_its_duration(void)
{
    static const int durations[] = {4, 1, 256};
    for (size_t i = 0; i < G_N_ELEMENTS(durations); i++) {
        g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(1, 0, 0));
        g_autoptr(StudioSimulation) simulation = studio_simulation_new();
        define(scene, FIRE)->burn_duration = durations[i];
        pour(scene, FIRE, POS(0, 0, 0), POS(0, 0, 0));
        support_put(scene, "wood", POS(1, 0, 0));
        for (int tick = 0; tick < durations[i]; tick++) {
            studio_simulation_run(simulation, scene, 1, NULL);
            const bool gone = tick == durations[i] - 1;
            for (int x = 0; x <= 1; x++) {
                g_assert_cmpstr(name_at(scene, x, 0, 0), ==, gone ? NULL : FIRE);
                g_assert_cmpint(studio_world_get(scene->world, POS(x, 0, 0)).timer, ==,
                                gone ? 0 : tick + 1);
            }
        }
    }
}

static void test_a_cell_settles_on_its_nth_still_tick(void)
{
    static const int waits[] = {3, 1, 256};
    for (size_t i = 0; i < G_N_ELEMENTS(waits); i++) {
        g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(0, 2, 0));
        g_autoptr(StudioSimulation) simulation = studio_simulation_new();
        support_edit(scene, STUDIO_EDIT_POUR, "default:sand", POS(0, 2, 0), POS(0, 2, 0));
        define(scene, "default:sand")->settle_after_ticks = waits[i];
        studio_world_edit(scene->world, POS(0, 2, 0))->timer = 200;
        studio_simulation_run(simulation, scene, 2, NULL);
        for (int tick = 0; tick < waits[i]; tick++) {
            g_assert_cmpstr(name_at(scene, 0, 0, 0), ==, "default:sand");
            g_assert_cmpint(studio_world_get(scene->world, POS(0, 0, 0)).timer, ==, tick);
            studio_simulation_run(simulation, scene, 1, NULL);
        }
        g_assert_cmpstr(name_at(scene, 0, 0, 0), ==, "scoria:settled_sand");
    }
}

static void test_fire_walks_a_cell_a_tick_either_way_and_water_puts_it_out(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(-9, 0, 0), POS(9, 0, 0));
    studio_fixture_fill(scene, "wood", POS(-9, 0, 0), POS(9, 0, 0));
    support_edit(scene, STUDIO_EDIT_IGNITE, FIRE, POS(0, 0, 0), POS(0, 0, 0));
    run(scene, 3);
    g_assert_cmpint(support_count(scene, FIRE), ==, 7);
    g_assert_cmpstr(name_at(scene, -3, 0, 0), ==, name_at(scene, 3, 0, 0));
    support_put(scene, "water", POS(4, 0, 0));
    run(scene, 1);
    g_assert_cmpstr(name_at(scene, 3, 0, 0), !=, FIRE);
}

static void test_fluids_come_to_rest_level_and_in_order_of_weight(void)
{
    static const char *const names[] = {"default:sand", "default:water", "scoria:oil", NULL,
                                        "scoria:gas"};
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(19, 11, 4));
    pour(scene, "scoria:gas", POS(0, 0, 0), POS(4, 3, 4));
    pour(scene, "scoria:oil", POS(15, 0, 0), POS(19, 3, 4));
    pour(scene, "default:water", POS(15, 4, 0), POS(19, 7, 4));
    pour(scene, "default:sand", POS(0, 10, 0), POS(19, 10, 4));
    settle(scene);
    g_assert_cmpint(count_in_layer(scene, names[4], 11), ==, 100);
    g_assert_cmpint(count_in_layer(scene, names[0], 0), >, 80);
    STUDIO_BOX_FOR_EACH (pos, ((StudioBox){POS(0, 0, 0), POS(19, 0, 4)})) {
        size_t lightest = 0;
        for (int y = 0; y <= 11; y++)
            while (g_strcmp0(name_at(scene, pos.x, y, pos.z), names[lightest]) != 0)
                g_assert_cmpuint(++lightest, <, G_N_ELEMENTS(names));
        g_assert_nonnull(name_at(scene, pos.x, 2, pos.z));
    }
}

static void test_a_fluid_goes_its_flow_distance_and_never_through_a_wall(void)
{
    for (int distance = 0; distance <= 16; distance += 4) {
        g_autoptr(StudioScene) scene = support_scene(POS(-3, 0, 0), POS(20, 1, 0));
        studio_fixture_fill(scene, "stone", POS(-1, 0, 0), POS(19, 0, 0));
        support_put(scene, "stone", POS(-1, 1, 0));
        pour(scene, "default:water", POS(0, 1, 0), POS(0, 1, 0));
        define(scene, "default:water")->flow_distance = distance;
        run(scene, 1);
        g_assert_cmpstr(name_at(scene, distance, 1, 0), ==, "default:water");
    }
}

static void test_sand_and_water_lean_to_no_side(void)
{
    static const char *const names[] = {"default:sand", "default:water"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(StudioScene) scene = support_scene(POS(-30, 0, -30), POS(30, 99, 30));
        pour(scene, names[i], POS(-1, 0, -1), POS(1, 99, 1));
        settle(scene);
        vec3s sum = {0};
        STUDIO_BOX_FOR_EACH (pos, scene->world->bounds)
            sum = studio_vec3_along(sum, studio_pos_to_vec3(pos),
                                    name_at(scene, pos.x, pos.y, pos.z) ? 1.0f / 900 : 0);
        g_assert_cmpfloat(hypotf(sum.x, sum.z), <, 0.5);
        g_assert_cmpfloat(sum.y, <, i == 0 ? 4 : 0.001);
    }
}

static void test_lava_hardens_by_water_and_cools_when_poured(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(12, 0, 0));
    support_edit(scene, STUDIO_EDIT_PLACE, "default:lava", POS(0, 0, 0), POS(0, 0, 0));
    g_autoptr(StudioScene) touching = studio_scene_copy(scene);
    support_put(touching, "water", POS(1, 0, 0));
    settle(touching);
    g_assert_cmpstr(name_at(touching, 0, 0, 0), ==, "default:obsidian");

    support_put(scene, "water", POS(8, 0, 0));
    support_put(scene, "stone", POS(11, 0, 0));
    pour(scene, "default:lava", POS(12, 0, 0), POS(12, 0, 0));
    settle(scene);
    g_assert_cmpstr(name_at(scene, 0, 0, 0), ==, "default:lava");
    g_assert_cmpint(support_count(scene, "default:stone"), ==, 2);
    g_assert_cmpstr(name_at(scene, 12, 0, 0), ==, "scoria:basalt");
}

static void test_sources_follow_the_games_rule_tick_for_tick(void)
{
    g_autoptr(StudioScene) scene = support_random_scene();
    g_autoptr(StudioScene) twin = studio_scene_copy(scene);
    g_autoptr(StudioSimulation) simulation = studio_simulation_new();
    for (int tick = 0; tick < 30; tick++) {
        studio_simulation_run(simulation, scene, 1, NULL);
        studio_liquid_run(twin->world, &twin->palette, 1);
        g_assert_true(studio_world_equal(scene->world, twin->world));
    }
}

static void test_a_carve_reaches_each_block_by_its_resistance(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(-12, 0, 0), POS(12, 0, 1));
    studio_fixture_fill(scene, "stone", POS(0, 0, 0), POS(12, 0, 0));
    studio_fixture_fill(scene, "obsidian", POS(-12, 0, 0), POS(-1, 0, 0));
    support_put(scene, "bedrock", POS(0, 0, 1));
    define(scene, "default:obsidian")->resistance = 0.5f;
    studio_carve(scene, POS(0, 0, 0), 8.5f);
    g_assert_cmpint(support_count(scene, "default:stone"), ==, 12 - 8);
    g_assert_cmpint(support_count(scene, "default:obsidian"), ==, 12 - 4);
    g_assert_cmpint(support_count(scene, "default:bedrock"), ==, 1);
}

typedef struct {
    int distance, rebound;
} Flight;

/* An L of three cells is cut from the top of a tower. */
static Flight fly(float density, float friction, float restitution)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(199, 12, 0));
    g_autoptr(StudioSimulation) simulation = studio_simulation_new();
    studio_fixture_fill(scene, "stone", POS(0, 0, 0), POS(0, 10, 0));
    studio_fixture_fill(scene, "cobble", POS(1, 10, 0), POS(2, 10, 0));
    support_put(scene, "cobble", POS(2, 11, 0));
    StudioBlock *block = define(scene, "default:cobble");
    block->density = density;
    block->friction = friction;
    block->restitution = restitution;
    studio_carve(scene, POS(0, 10, 0), 0.9f);
    Flight flight = {0};
    bool landed = false;
    for (int tick = 0; !studio_simulation_run(simulation, scene, 1, NULL).at_rest; tick++) {
        g_assert_cmpint(tick, <, 2000);
        int y = 0;
        while (count_in_layer(scene, "default:cobble", y) == 0 && y < 12)
            y++;
        landed |= y == 0;
        flight.rebound = landed ? MAX(flight.rebound, y) : 0;
    }
    while (g_strcmp0(name_at(scene, flight.distance, 0, 0), "default:cobble") != 0)
        g_assert_cmpint(++flight.distance, <, 99);
    g_assert_cmpstr(name_at(scene, flight.distance + 1, 1, 0), ==, "default:cobble");
    g_assert_cmpint(studio_world_get(scene->world, POS(flight.distance, 0, 0)).flags, ==, 0);
    return flight;
}

static void test_debris_falls_whole_by_its_mass_friction_and_bounce(void)
{
    const Flight plain = fly(1.5f, 1, 0);
    g_assert_cmpint(plain.rebound, ==, 0);
    g_assert_cmpint(fly(50, 1, 0).distance, ==, 1);
    g_assert_cmpint(plain.distance, >, 4);
    g_assert_cmpint(fly(1.5f, 0.1f, 0).distance, >, plain.distance + 4);
    g_assert_cmpint(fly(50, 1, 0.7f).rebound, >=, 3);
    g_assert_cmpint(fly(50, 1, 1).rebound, >=, 8);
}

static void test_cells_are_conserved_and_a_run_can_be_split_anywhere(void)
{
    static const char *const names[] = {"default:sand", "default:water", "scoria:oil",
                                        "scoria:gas",   "scoria:honey",  "default:stone",
                                        "default:wood"};
    for (int round = 0; round < 12; round++) {
        g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(19, 17, 19));
        for (int i = 0; i < 40; i++) {
            const StudioPos at = support_random_pos(scene->world->bounds);
            pour(scene, names[i % 7], at, support_random_pos(studio_box_around(at, 5)));
        }
        for (int i = 0; i < 8; i++)
            studio_carve(scene, support_random_pos(scene->world->bounds), 3);
        g_autoptr(StudioScene) start = studio_scene_copy(scene);
        g_autoptr(StudioScene) split = studio_scene_copy(scene);
        settle(scene);
        g_assert_cmpint(run(scene, 1).ticks, ==, 0);
        for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
            g_assert_cmpint(support_count(scene, names[i]), ==, support_count(start, names[i]));
        STUDIO_BOX_FOR_EACH (pos, scene->world->bounds)
            g_assert_cmpint(studio_world_get(scene->world, pos).flags & ~STUDIO_CELL_POURED, ==, 0);

        g_autoptr(StudioSimulation) simulation = studio_simulation_new();
        while (!studio_simulation_run(simulation, split, support_random(1, 9), NULL).at_rest)
            continue;
        g_assert_true(studio_world_equal(scene->world, split->world));
    }
}

static void test_each_example_plays_out(void)
{
    static const struct {
        const char *scene, *gone, *come;
    } stories[] = {{"burning-bridge", "default:wood", "default:water"},
                   {"cooling-pour", "default:lava", "scoria:basalt"},
                   {"oil-on-water", "none", "scoria:oil"},
                   {"collapsing-arch", "default:sand", "scoria:settled_sand"}};
    for (size_t i = 0; i < G_N_ELEMENTS(stories); i++) {
        CLI_OK("simulate", "--scene", stories[i].scene, "--settle", "-o",
               support_path("a.scene.json"));
        g_autoptr(StudioContents) end = studio_contents_load(support_path("a.scene.json"), NULL);
        g_assert_cmpint(support_count(end->scene, stories[i].gone), ==, 0);
        g_assert_cmpint(support_count(end->scene, stories[i].come), >, 0);
        g_autoptr(StudioScene) scene = studio_preset_load(stories[i].scene);
        g_assert_cmpint(run(scene, 5000).ticks, >, 20);
        g_assert_true(studio_world_equal(scene->world, end->scene->world));
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(fire_lives_exactly_its_duration);
    ADD_TEST(a_cell_settles_on_its_nth_still_tick);
    ADD_TEST(fire_walks_a_cell_a_tick_either_way_and_water_puts_it_out);
    ADD_TEST(fluids_come_to_rest_level_and_in_order_of_weight);
    ADD_TEST(a_fluid_goes_its_flow_distance_and_never_through_a_wall);
    ADD_TEST(sand_and_water_lean_to_no_side);
    ADD_TEST(lava_hardens_by_water_and_cools_when_poured);
    ADD_TEST(sources_follow_the_games_rule_tick_for_tick);
    ADD_TEST(a_carve_reaches_each_block_by_its_resistance);
    ADD_TEST(debris_falls_whole_by_its_mass_friction_and_bounce);
    ADD_TEST(cells_are_conserved_and_a_run_can_be_split_anywhere);
    ADD_TEST(each_example_plays_out);
    return g_test_run();
}
