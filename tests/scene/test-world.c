#include "support/support.h"

static StudioPos random_pos(StudioBox box)
{
    StudioPos pos;
    for (int axis = 0; axis < 3; axis++)
        pos.raw[axis] = support_random(box.min.raw[axis], box.max.raw[axis]);
    return pos;
}

static void assert_matches(const StudioWorld *world, const StudioCell *plain)
{
    const StudioBox box = world->bounds;
    STUDIO_BOX_FOR_EACH (pos, box)
        g_assert_true(studio_cell_equal(studio_world_get(world, pos), *plain++));
}

static void test_a_world_and_its_snapshots_behave_like_plain_arrays(void)
{
    const StudioBox box = {{{-20, -3, -17}}, {{13, 18, 0}}};
    const size_t size = studio_box_volume(box) * sizeof(StudioCell);
    g_autoptr(StudioWorld) world = studio_world_new(box, NULL);
    g_autofree StudioCell *plain = g_malloc0(size);
    for (int round = 0; round < 8; round++) {
        g_autoptr(StudioWorld) snapshot = studio_world_copy(world);
        g_autofree StudioCell *plain_snapshot = g_memdup2(plain, size);
        g_assert_true(studio_world_equal(world, snapshot));
        for (int edit = 0; edit < 50; edit++) {
            const StudioPos pos = random_pos(box);
            const StudioCell cell = {(uint8_t)support_random(1, 255),
                                     (uint8_t)support_random(0, 255)};
            studio_world_set(world, pos, cell);
            plain[studio_box_index(box, pos)] = cell;
        }
        assert_matches(world, plain);
        assert_matches(snapshot, plain_snapshot);
        g_assert_false(studio_world_equal(world, snapshot));
    }
}

static void test_sizes_past_the_limit_are_refused(void)
{
    GError *error = NULL;
    g_assert_null(studio_world_new(studio_box_of_schematic(513, 1, 1), &error));
    assert_error_says(&error, "512×256×512");
    g_assert_null(studio_world_new(studio_box_of_schematic(4, 0, 4), &error));
    assert_error_says(&error, "no cells");
}

static void test_camera_moves_keep_what_they_should(void)
{
    StudioCamera camera = {{{0, 0, 10}}, {{0, 0, 0}}, .fov = 90};
    studio_camera_orbit(&camera, GLM_PI_2f, 0);
    g_assert_cmpfloat(glms_vec3_distance(camera.eye, studio_vec3(10, 0, 0)), <, 1e-4);

    /* At 90 degrees the view is twice as tall as the target is far. */
    studio_camera_pan(&camera, 0, 0.5f);
    g_assert_cmpfloat(glms_vec3_distance(camera.target, studio_vec3(0, 10, 0)), <, 1e-4);

    for (int i = 0; i < 200; i++) {
        studio_camera_orbit(&camera, support_random_float(-3, 3), support_random_float(-3, 3));
        studio_camera_zoom(&camera, expf(support_random_float(-8, 8)));
        g_assert_true(studio_camera_check(&camera, NULL));
        g_assert_cmpfloat(studio_camera_axes(&camera).up.y, >, 0);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_world_and_its_snapshots_behave_like_plain_arrays);
    ADD_TEST(sizes_past_the_limit_are_refused);
    ADD_TEST(camera_moves_keep_what_they_should);
    return g_test_run();
}
