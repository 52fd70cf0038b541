#include "model/preset-store.h"

#include "internal.h"

static char *folder_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "scoria", "presets", NULL);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *scoria_preset_names(void)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = folder_path();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *file; folder && (file = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(file, STUDIO_MATERIAL_SUFFIX))
            continue;
        g_autofree char *name = g_uri_unescape_segment(
            file, file + strlen(file) - strlen(STUDIO_MATERIAL_SUFFIX), NULL);
        if (name && g_utf8_validate(name, -1, NULL))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}

char *scoria_preset_path(const char *name)
{
    g_autofree char *folder = folder_path();
    g_autofree char *escaped = g_uri_escape_string(name, " !#$&'()*+,;=@[]", TRUE);
    return g_strconcat(folder, "/", escaped, STUDIO_MATERIAL_SUFFIX, NULL);
}
