#include "model/document.h"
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

static void edit_at_random(ScoriaDocument *document)
{
    g_autoptr(StudioScene) scene = studio_scene_copy(scoria_document_get_bare_scene(document));
    g_autoptr(StudioSimulation) simulation = studio_simulation_new();
    support_edit_at_random(scene);
    studio_simulation_run(simulation, scene, support_random(0, 2), NULL);
    scoria_document_edit_scene(document, scene, NULL);
}

static char *digest(const ScoriaDocument *document)
{
    studio_scene_save(scoria_document_get_scene(document), scoria_document_get_material(document),
                      support_path("a.json"), NULL);
    g_autofree char *text = support_read_text(support_path("a.json"));
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
}

static void test_any_run_of_edits_undoes_to_the_same_bytes_and_redoes(void)
{
    g_autoptr(ScoriaDocument) document = scoria_document_new();
    g_autoptr(GPtrArray) digests = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(digests, digest(document));
    for (int step = 0; step < 20; step++) {
        scoria_document_hold(document, true);
        for (int i = support_random(1, 3); i > 0; i--)
            edit_at_random(document);
        scoria_document_set_value(document, STUDIO_LAVA_EMISSION, support_random(0, 8));
        scoria_document_hold(document, false);
        g_ptr_array_add(digests, digest(document));
    }
    for (int step = -19; step <= 20; step++) {
        (step <= 0 ? scoria_document_undo : scoria_document_redo)(document);
        g_autofree char *now = digest(document);
        g_assert_cmpstr(now, ==, digests->pdata[abs(step)]);
        g_assert_cmpint(scoria_document_scene_is_modified(document), ==, step != 0);
    }
}

static void test_a_hundred_small_edits_in_the_largest_scene_cost_megabytes(void)
{
    g_autoptr(ScoriaDocument) document = scoria_document_new();
    g_autoptr(StudioScene) scene =
        studio_scene_new_on(STUDIO_GROUND_FLAT, POS(512, 256, 512), NULL, NULL);
    scoria_document_replace(document, &(ScoriaReplacement){scene, "large"});
    for (int i = 0; i < 100; i++) {
        support_put(scene, "wood",
                    support_random_pos((StudioBox){POS(-256, 0, -256), POS(255, 0, 255)}));
        scoria_document_edit_scene(document, scene, NULL);
    }
    g_assert_cmpuint(scoria_document_get_history_size(document), >, 100 * sizeof(StudioChunk));
    g_assert_cmpuint(scoria_document_get_history_size(document) >> 20, <, 20);
}

static void save_as(ScoriaDocument *document, const char *path)
{
    ScoriaSnapshot snapshot = scoria_document_take_snapshot(document);
    scoria_document_mark_saved(document, &snapshot, path);
    scoria_snapshot_clear(&snapshot);
}

static void test_a_scene_whose_file_another_has_taken_is_unsaved_again(void)
{
    g_autoptr(ScoriaDocument) document = scoria_document_new();
    edit_at_random(document);
    save_as(document, "/a.scene.json");
    open_preset(document, "fall");
    save_as(document, "/a.scene.json");
    scoria_document_undo(document);
    g_assert_true(scoria_document_scene_is_modified(document));
    g_assert_null(scoria_document_get_scene_path(document));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_preset_changes_only_world_and_camera_and_can_be_undone);
    ADD_TEST(a_drag_is_one_step_and_undo_leaves_the_view_alone);
    ADD_TEST(only_tuning_counts_as_unsaved_work);
    ADD_TEST(any_run_of_edits_undoes_to_the_same_bytes_and_redoes);
    ADD_TEST(a_hundred_small_edits_in_the_largest_scene_cost_megabytes);
    ADD_TEST(a_scene_whose_file_another_has_taken_is_unsaved_again);
    return g_test_run();
}
