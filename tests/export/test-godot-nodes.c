/* The shapes of nodes in a Godot project. */
#include "support/nodes.h"

static char *text_of(const StudioBundle *bundle, const char *path)
{
    GBytes *bytes = g_tree_lookup(bundle->files, path);
    g_assert_nonnull(bytes);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_file_has(const StudioBundle *bundle, const char *path, const char *fragment)
{
    g_autofree char *text = text_of(bundle, path);
    assert_contains(text, fragment);
}

static void test_each_tile_and_colour_has_a_mesh_and_a_material(void)
{
    g_auto(SupportNodes) nodes = support_nodes(
        "'t:log': {'tiles': ['1.png', '1.png', '2.png']}, 't:plant': {'drawtype': 'plantlike', "
        "'tiles': ['half.png'], 'paramtype2': 'color', 'palette': 'palette.png'}");
    support_nodes_put(&nodes, "t:log", POS(0, 0, 0), 0);
    support_nodes_put(&nodes, "t:plant", POS(2, 0, 0), 0);
    support_nodes_put(&nodes, "t:plant", POS(3, 0, 0), 255);
    const StudioExport export = {
        .exporter = studio_exporter_find("godot"),
        .frame = {.scene = nodes.scene,
                  .material = nodes.material,
                  .camera = studio_scene_get_camera(nodes.scene),
                  .width = 64,
                  .height = 64},
    };
    g_autoptr(StudioBundle) bundle = studio_export_build(&export, NULL);
    assert_file_has(bundle, "meshes/block_1_tile_0_ffffff.tres", "\"vertex_count\": 8,");
    assert_file_has(bundle, "meshes/block_1_tile_2_ffffff.tres", "\"vertex_count\": 16,");
    /* Two quads, each from both sides. */
    assert_file_has(bundle, "meshes/block_2_tile_0_0000ff.tres", "\"vertex_count\": 16,");
    assert_file_has(bundle, "materials/block_2_tile_0_00ff00.tres", "albedo_color = Color(0");
    assert_file_has(bundle, "materials/block_2_tile_0_00ff00.tres", "transparency = 2");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(each_tile_and_colour_has_a_mesh_and_a_material);
    return g_test_run();
}
