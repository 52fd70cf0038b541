#include "pack/installed-packs.h"

char *studio_find_textures_folder(void)
{
    const char *home = g_get_home_dir();
    const char *const places[][2] = {
        {g_getenv("LUANTI_USER_PATH"), ""},
        {g_getenv("MINETEST_USER_PATH"), ""},
        {home, ".minetest"},
        {home, ".var/app/org.luanti.luanti/.minetest"},
        {home, ".var/app/net.minetest.Minetest/.minetest"},
        {home, "snap/luanti/common/.minetest"},
        {home, "snap/minetest/common/.minetest"},
        {home, "snap/minetest/current"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        if (!places[i][0])
            continue;
        g_autofree char *folder = g_build_filename(places[i][0], places[i][1], "textures", NULL);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&folder);
    }
    return NULL;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *studio_list_installed_packs(const char *textures_folder)
{
    GPtrArray *packs = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder = g_dir_open(textures_folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(textures_folder, name, NULL);
        /* A portable Luanti keeps its own images in "base". */
        if (name[0] != '.' && !g_str_equal(name, "base") && g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(packs, g_steal_pointer(&path));
    }
    g_ptr_array_sort(packs, compare_names);
    return packs;
}
