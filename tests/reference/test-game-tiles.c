/* Every node of the three real games has all its art. */
#include "support/support.h"

static void check_tile(const StudioTextures *textures, const StudioNodeTile *tile)
{
    if (tile->image && studio_textures_get_tile(textures, tile, NULL).is_stand_in)
        g_test_fail_printf("%s is a stand-in", tile->image);
}

static void check_node(const StudioTextures *textures, const StudioNode *node)
{
    check_tile(textures, &(StudioNodeTile){.image = node->palette});
    for (int i = 0; i < STUDIO_NODE_SIDES; i++) {
        check_tile(textures, &node->tiles[i]);
        check_tile(textures, &node->overlays[i]);
        check_tile(textures, &node->special_tiles[i]);
    }
    if (node->mesh && !studio_textures_get_model(textures, node->mesh))
        g_test_fail_printf("%s has no model", node->name);
}

static void check_game(gconstpointer game)
{
    g_autofree char *folder = g_build_filename(g_getenv("SCORIA_REFERENCE"), "games", game, NULL);
    g_autoptr(StudioSources) sources = studio_sources_new(NULL, NULL);
    studio_sources_set_game_folder(sources, folder);
    g_autoptr(StudioLibrary) library = studio_library_open(sources, NULL);
    g_assert_cmpstr(library->problem, ==, NULL);
    g_assert_cmpstr(library->game->game, ==, game);

    StudioNodeTable *table = studio_node_table_builtin(game);
    g_assert_cmpint(g_strv_length((char **)studio_node_table_names(table)), >, 400);
    STUDIO_EACH (char, name, studio_node_table_names(table))
        check_node(&(StudioTextures){.library = library}, studio_node_table_find(table, name));
    for (StudioProblemKind kind = 0; kind < STUDIO_PROBLEM_KINDS; kind++) {
        g_auto(GStrv) problems = studio_problems_list(library->problems, kind);
        g_autofree char *all = g_strjoinv("\n", problems);
        g_assert_cmpstr(all, ==, "");
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    for (const StudioChoice *game = studio_game_profile.choices; game->name; game++) {
        g_autofree char *path = g_strconcat("/", game->name, NULL);
        g_test_add_data_func(path, game->name, check_game);
    }
    return g_test_run();
}
