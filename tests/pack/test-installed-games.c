/* Finding games in Luanti's folders. */
#include "support/support.h"

#include <unistd.h>

static void write_conf(const char *base, const char *game, const char *text)
{
    g_autofree char *folder = g_build_filename(base, game, NULL);
    g_autofree char *conf = g_build_filename(folder, "game.conf", NULL);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(!text || g_file_set_contents(conf, text, -1, NULL));
}

static void test_installed_games(void)
{
    const char *home = g_get_home_dir();
    const char *share = g_get_system_data_dirs()[0];
    write_conf(share, "games/minetest/games/minetest_game", "name = Minetest Game\n");
    write_conf(home, ".minetest/games/mineclone2", "title = VoxeLibre\n");
    write_conf(home, ".minetest/games/leftovers", NULL);
    write_conf(home, ".var/app/org.luanti.luanti/.minetest/games/mineclonia",
               "title = Mineclonia\n");
    write_conf(home, "snap/luanti/common/.minetest/games/other", "");
    g_autofree char *link = g_build_filename(share, "luanti", NULL);
    g_assert_cmpint(symlink("games/minetest", link), ==, 0);

    g_autoptr(GPtrArray) games = studio_list_installed_games();
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < games->len; i++) {
        const StudioInstalledGame *game = games->pdata[i];
        g_assert_true(g_file_test(game->path, G_FILE_TEST_IS_DIR));

        g_string_append_printf(found, "%s=%s;", game->title, game->profile ? game->profile : "");
    }
    g_assert_cmpstr(
        found->str, ==,
        "VoxeLibre=voxelibre;Mineclonia=mineclonia;other=;Minetest Game=minetest_game;");
}

int main(int argc, char **argv)
{
    /* The home folder and the system's are then scratch folders. */
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    STUDIO_EACH (char, name,
                 STUDIO_LIST(char, "LUANTI_USER_PATH", "MINETEST_USER_PATH", "LUANTI_GAME_PATH",
                             "MINETEST_GAME_PATH"))
        g_unsetenv(name);
    ADD_TEST(installed_games);
    return g_test_run();
}
