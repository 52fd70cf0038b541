#include "support/nodes.h"

StudioMaterial *support_game_material(const char *game_folder, const char *node_file)
{
    g_autoptr(StudioSources) sources = studio_sources_new(NULL, NULL);
    studio_sources_set_game_folder(sources, game_folder);
    studio_sources_set_node_file(sources, node_file);
    g_autoptr(StudioLibrary) library = studio_library_open(sources, NULL);
    StudioMaterial *material = support_material("");
    studio_material_use_library(material, library);
    return material;
}

static void write_game(void)
{
    static const uint32_t colors[] = {0xffffff, 0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0x00ffff};
    support_write_text("game/game.conf", "title = Test\n");
    support_write_text("game/mods/t/models/wedge.obj", "v 0 0 0\nv 0.25 0 0\nv 0 0.5 0\nf 1 2 3\n");
    for (size_t i = 0; i < G_N_ELEMENTS(colors); i++) {
        g_autofree char *name = g_strdup_printf("game/mods/t/textures/%zu.png", i);
        support_write_tile(name, colors[i]);
    }
    g_autoptr(StudioImage) palette = support_strip(1, &colors[2], 2);
    support_write_png("game/mods/t/textures/palette.png", palette);
    g_autoptr(StudioImage) half = support_strip(16, &colors[1], 1);
    for (size_t i = 0; i < studio_image_area(half) / 2; i++)
        half->pixels[i].a = 0;
    support_write_png("game/mods/t/textures/half.png", half);
}

SupportNodes support_nodes(const char *definitions)
{
    write_game();
    g_autofree char *text = g_strdup_printf("{'nodes': {%s}}", definitions);
    const char *file = support_write_text("nodes.json", g_strdelimit(text, "'", '"'));
    return (SupportNodes){.scene = support_scene(POS(-4, -4, -4), POS(4, 4, 4)),
                          .material = support_game_material(support_path("game"), file)};
}

void support_nodes_clear(SupportNodes *nodes)
{
    studio_scene_free(nodes->scene);
    studio_material_free(nodes->material);
}

void support_nodes_put(const SupportNodes *nodes, const char *name, StudioPos pos, int param2)
{
    StudioPalette *palette = &nodes->scene->palette;
    if (!studio_palette_find(palette, name)) {
        g_auto(StudioBlock) block = studio_block_plain();
        block.name = g_strdup(name);
        block.keeps_name = block.follows_node = true;
        g_assert_cmpint(studio_palette_add(palette, 0, &block, NULL), !=, 0);
        studio_scene_apply_game(nodes->scene, nodes->material);
    }
    studio_world_set(nodes->scene->world, pos,
                     (StudioCell){studio_palette_find(palette, name), (uint8_t)param2});
}

StudioMeshing support_meshing(const StudioScene *scene)
{
    static StudioNodeSet *nodes;
    g_autoptr(StudioMaterial) material = support_material("");
    g_clear_pointer(&nodes, studio_node_set_unref);
    nodes = studio_node_set_new(&scene->palette, material, false);
    return (StudioMeshing){.nodes = nodes, .with_lattice = true};
}
