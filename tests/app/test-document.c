#include "document.h"
#include "support/support.h"

static void open_preset(ScoriaDocument *document, const char *name)
{
    g_autoptr(StudioScene) scene = studio_preset_load(name);
    scoria_document_replace(document, &(ScoriaReplacement){scene, name});
}

static void test_a_preset_changes_only_world_and_camera_and_can_be_undone(void)
{
    g_autoptr(ScoriaDocument) document = scoria_document_new();
    const StudioCamera own = {{{1, 2, 3}}, {{0}}, .fov = 30};
    scoria_document_set_camera(document, &own);
    scoria_document_set_value(document, STUDIO_LAVA_EMISSION, 2);
    open_preset(document, "fall");
    g_assert_cmpfloat(scoria_document_get_value(document, STUDIO_LAVA_EMISSION), ==, 2);
    g_assert_cmpfloat(scoria_document_get_camera(document).fov, !=, 30);

    scoria_document_undo(document);
    g_autoptr(StudioScene) pool = studio_preset_load("pool");
    g_assert_true(studio_world_equal(scoria_document_get_scene(document)->world, pool->world));
    g_assert_cmpfloat(scoria_document_get_camera(document).fov, ==, 30);
    g_assert_cmpfloat(scoria_document_get_value(document, STUDIO_LAVA_EMISSION), ==, 2);
}

static void test_a_drag_is_one_step_and_undo_leaves_the_view_alone(void)
{
    g_autoptr(ScoriaDocument) document = scoria_document_new();
    for (int value = 1; value <= 3; value++)
        scoria_document_set_value(document, STUDIO_LAVA_EMISSION, value);
    scoria_document_set_value(document, STUDIO_VIEW_LOOK, STUDIO_LOOK_DAY);
    scoria_document_set_camera(document, &(StudioCamera){{{1, 2, 3}}, {{0}}, .fov = 30});

    scoria_document_undo(document);
    g_assert_false(scoria_document_can_undo(document));
    g_assert_cmpfloat(scoria_document_get_value(document, STUDIO_LAVA_EMISSION), ==, 4.8);
    g_assert_cmpfloat(scoria_document_get_value(document, STUDIO_VIEW_LOOK), ==, STUDIO_LOOK_DAY);
    g_assert_cmpfloat(scoria_document_get_camera(document).fov, ==, 30);
    scoria_document_redo(document);
    g_assert_cmpfloat(scoria_document_get_value(document, STUDIO_LAVA_EMISSION), ==, 3);
}

static void test_only_tuning_counts_as_unsaved_work(void)
{
    g_autoptr(ScoriaDocument) document = scoria_document_new();
    open_preset(document, "slope");
    scoria_document_set_value(document, STUDIO_VIEW_CLAY, true);
    g_assert_false(scoria_document_is_modified(document));
    scoria_document_set_value(document, STUDIO_LAMPS_ENERGY, 1);
    g_assert_true(scoria_document_is_modified(document));
    scoria_document_mark_stored(document, scoria_document_get_material(document));
    g_assert_false(scoria_document_is_modified(document));
    scoria_document_undo(document);
    g_assert_true(scoria_document_is_modified(document));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_preset_changes_only_world_and_camera_and_can_be_undone);
    ADD_TEST(a_drag_is_one_step_and_undo_leaves_the_view_alone);
    ADD_TEST(only_tuning_counts_as_unsaved_work);
    return g_test_run();
}
