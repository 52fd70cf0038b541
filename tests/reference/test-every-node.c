/* Every node of the three games, meshed with the game's own art and models. */
#include "support/nodes.h"

static void check_polygons(const SupportNodes *nodes, const StudioNodeSet *set,
                           const GArray *polygons, const char *name)
{
    bool asked[STUDIO_BLOCK_TILES] = {0};
    for (guint i = 0; i < polygons->len; i++) {
        const StudioPolygon *polygon = &g_array_index(polygons, StudioPolygon, i);
        for (int k = 0; k < polygon->corner_count; k++) {
            const StudioPolygonCorner *corner = &polygon->corners[k];
            g_assert_true(isfinite(glms_vec3_norm(corner->position) +
                                   glms_vec3_norm(corner->normal) + corner->uv.x + corner->uv.y));
        }
        if (asked[polygon->tile])
            continue;
        asked[polygon->tile] = true;
        const StudioTileLook look = studio_node_set_tile(
            set, &nodes->scene->palette, nodes->material, polygon->block, polygon->tile);
        if (look.is_stand_in || look.is_blocks_own)
            g_test_fail_printf("%s lacks tile %d", name, polygon->tile);
    }
}

/* Returns how many polygons it has beside itself, with a few values of param2. */
static guint check_node(StudioMaterial *material, const StudioNode *node)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(1, 0, 0));
    const SupportNodes nodes = {scene, material};
    scene->profile_effect = STUDIO_PROFILE_SETS_RANGE;
    support_nodes_put(&nodes, node->name, POS(0, 0, 0), 0);
    const uint8_t block = studio_palette_find(&scene->palette, NULL) - 1;
    const uint8_t flags = studio_block_is_liquid(&scene->palette.blocks[block]) &&
                                  node->drawtype == STUDIO_DRAWTYPE_FLOWING_LIQUID
                              ? STUDIO_CELL_FLOWING
                              : 0;
    g_autoptr(StudioNodeSet) set = studio_node_set_new(&scene->palette, material, false);
    g_autoptr(GArray) polygons = g_array_new(FALSE, FALSE, sizeof(StudioPolygon));
    for (uint8_t param2 = 0; param2 < 4; param2++) {
        const StudioCell cell = {.block = block, .param2 = param2, .flags = flags};
        studio_world_fill(scene->world, scene->world->bounds, cell);
        if (studio_node_set_node(set, cell) != node || set->blocks[block].has_plain_model)
            g_test_fail_printf("%s is drawn as something else", node->name);
        g_assert_true(studio_node_mesh_add_box(set, scene->world, scene->world->bounds, polygons));
    }
    check_polygons(&nodes, set, polygons, node->name);
    return polygons->len;
}

static void check_game(gconstpointer game)
{
    g_autofree char *folder = g_build_filename(g_getenv("SCORIA_REFERENCE"), "games", game, NULL);
    g_autoptr(StudioMaterial) material = support_game_material(folder, NULL);
    StudioNodeTable *table = studio_node_table_builtin(game);
    guint count = 0;
    guint drawn = 0;
    for (const char *const *name = studio_node_table_names(table); *name; name++) {
        const StudioNode *node = studio_node_table_find(table, *name);
        if (node->drawtype == STUDIO_DRAWTYPE_AIRLIKE)
            continue;
        count++;
        if (check_node(material, node) > 0)
            drawn++;
        else
            g_test_message("%s shows nothing", *name);
    }
    g_test_message("%u nodes, of which %u have polygons", count, drawn);
    g_assert_cmpuint(count, >, 400);
    g_assert_cmpuint(drawn, >=, count - count / 100);
    StudioProblems *problems = studio_material_get_library(material)->problems;
    for (StudioProblemKind kind = 0; kind < STUDIO_PROBLEM_KINDS; kind++) {
        g_auto(GStrv) texts = studio_problems_list(problems, kind);
        g_autofree char *all = g_strjoinv("; ", texts);
        g_assert_cmpstr(all, ==, "");
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_data_func("/minetest_game", "minetest_game", check_game);
    g_test_add_data_func("/mineclonia", "mineclonia", check_game);
    g_test_add_data_func("/voxelibre", "voxelibre", check_game);
    return g_test_run();
}
