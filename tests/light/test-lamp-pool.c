#include "support/support.h"

/* Lamps of one kind along x, four nodes apart from 0. */
static GArray *row_of(const char *name, const StudioMaterial *material)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(199, 0, 0));
    for (int x = 0; x < 200; x += 4)
        support_put(scene, name, POS(x, 0, 0));
    return studio_lamps_place(scene, material);
}

/* −1 if the lamp has no slot. */
static float fade_at(const StudioLampPool *pool, int x)
{
    for (int i = 0; i < pool->count; i++)
        if (pool->slots[i].cell.x == x)
            return pool->slots[i].fade;
    return -1;
}

static void step(StudioLampPool *pool, const GArray *lamps, const StudioMaterial *material, float x)
{
    studio_lamp_pool_step(pool, lamps, material, studio_vec3(x, 0.5f, 0));
}

static void test_a_torch_replaces_at_once_but_liquid_needs_two_nodes(void)
{
    g_autoptr(StudioMaterial) material = support_material("lamps.budget=2");
    for (int liquid = 0; liquid <= 1; liquid++) {
        g_autoptr(GArray) lamps = row_of(liquid ? "lava" : "torch", material);
        StudioLampPool pool = {0};
        step(&pool, lamps, material, 2);
        step(&pool, lamps, material, 4.9f);
        g_assert_cmpfloat(fade_at(&pool, 0), ==, liquid ? 1 : -1);
        g_assert_cmpfloat(fade_at(&pool, 8), ==, liquid ? -1 : 0.15f);
        StudioLampState states[50];
        guint index;
        studio_lamp_pool_explain(&pool, lamps, material, studio_vec3(4.9f, 0.5f, 0), states);
        static const int places[] = {4, 8, 12, 196};
        const StudioLampState expected[] = {STUDIO_LAMP_SHINING,
                                            liquid ? STUDIO_LAMP_WAITING : STUDIO_LAMP_FADING,
                                            STUDIO_LAMP_OUTRANKED, STUDIO_LAMP_TOO_FAR};
        for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
            g_assert_true(studio_lamps_find(lamps, POS(places[i], 0, 0), &index));
            g_assert_cmpint(states[index], ==, expected[i]);
        }
        step(&pool, lamps, material, 5.1f);
        g_assert_cmpfloat(fade_at(&pool, 0), ==, -1);
    }
}

static void test_a_lamp_past_the_window_fades_for_seven_frames_before_its_slot_is_free(void)
{
    g_autoptr(StudioMaterial) material = support_material("lamps.budget=2");
    g_autoptr(GArray) lamps = row_of("torch", material);
    StudioLampPool pool = {0};
    step(&pool, lamps, material, 2);
    g_assert_false(pool.fading);
    for (int frame = 1; frame <= 14; frame++) {
        step(&pool, lamps, material, 42);
        g_assert_cmpfloat_with_epsilon(fade_at(&pool, 0),
                                       frame <= 7 ? MAX(1 - 0.15 * frame, 0) : -1, 1e-5);
        g_assert_cmpfloat_with_epsilon(fade_at(&pool, 40),
                                       frame <= 7 ? -1 : MIN(0.15 * (frame - 7), 1), 1e-5);
        g_assert_cmpint(pool.fading, ==, frame < 14);
    }
}

static void test_a_shadows_owner_has_two_nodes_of_advantage(void)
{
    g_autoptr(StudioMaterial) material = support_material("game.tier=high");
    g_autoptr(GArray) lamps = row_of("torch", material);
    StudioLampPool pool = {0};
    static const float places[] = {14, 16.9f, 17.1f};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        step(&pool, lamps, material, places[i]);
        for (int j = 0; j < pool.count; j++)
            if (pool.slots[j].cell.x == 0)
                g_assert_cmpint(pool.slots[j].shadows, ==, i < 2);
    }
}

/* Fails if any lamp changes. Returns how many have no slot. */
static guint sway(const char *settings, float from, float to)
{
    g_autoptr(StudioScene) scene = studio_preset_load("fall");
    g_autoptr(StudioMaterial) material = support_material(settings);
    const StudioCamera start = studio_scene_get_camera(scene);
    StudioLampPool pool = {0};
    StudioFrame frame = {scene, material, start, 0, 64, 40, .pool = &pool};
    studio_image_unref(support_draw(&frame));
    const StudioLampPool first = pool;
    for (int i = 0; i < 20; i++) {
        frame.camera = start;
        studio_camera_fly(&frame.camera, studio_vec3(i % 2 ? from : to, 0, 0));
        studio_image_unref(support_draw(&frame));
        g_assert_cmpint(pool.count, ==, first.count);
        for (int j = 0; j < pool.count; j++)
            g_assert_true(studio_pos_equal(pool.slots[j].cell, first.slots[j].cell));
    }
    return studio_renderer_get_lamps(support_renderer(), false)->len - (guint)pool.count;
}

static void test_swaying_and_sidestepping_before_the_fall_change_no_lamp(void)
{
    for (int budget = 3; budget <= 12; budget++) {
        g_autofree char *setting = g_strdup_printf("lamps.budget=%d", budget);
        g_assert_cmpuint(sway(setting, -0.4f, 0.4f), >, 0);
    }
    sway("", 0, 1.2f);
}

static void test_a_lamp_that_enters_shoots_only_itself(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(15, 1, 15));
    studio_fixture_fill(scene, "stone", POS(0, 0, 0), POS(15, 0, 15));
    studio_fixture_fill(scene, "torch", POS(0, 1, 8), POS(15, 1, 8));
    g_autoptr(StudioMaterial) material = support_material("lamps.budget=5");
    StudioLampPool pool = {0};
    StudioFrame frame = {scene, material,     {{{6, 9, 20}}, {{8, 0, 8}}, .fov = 60}, 0, 64,
                         40,    .pool = &pool};
    studio_image_unref(support_draw(&frame));
    const StudioRendererWork before = studio_renderer_get_work(support_renderer());
    frame.camera.eye.x += 1;
    for (int i = 0; i < 9; i++)
        studio_image_unref(support_draw(&frame));
    g_assert_cmpuint(studio_renderer_get_work(support_renderer()).shots, ==, before.shots + 1);
    g_assert_cmpuint(studio_renderer_get_work(support_renderer()).meshes, ==, before.meshes);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_torch_replaces_at_once_but_liquid_needs_two_nodes);
    ADD_TEST(a_lamp_past_the_window_fades_for_seven_frames_before_its_slot_is_free);
    ADD_TEST(a_shadows_owner_has_two_nodes_of_advantage);
    ADD_TEST(swaying_and_sidestepping_before_the_fall_change_no_lamp);
    ADD_TEST(a_lamp_that_enters_shoots_only_itself);
    return g_test_run();
}
