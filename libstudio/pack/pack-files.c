#include "pack/pack-files-private.h"

#include <stdlib.h>

enum {
    MOST_CANDIDATES = 64 /* They fill a menu. */
};

static int compare_paths(const void *wanted, const void *element)
{
    return strcmp(wanted, *(const char *const *)element);
}

char *studio_pack_find_among(const GPtrArray *files, const char *start, const char *end)
{
    g_autofree char *path = g_strconcat(start, end, NULL);
    char **found = files->len > 0
                       ? bsearch(path, files->pdata, files->len, sizeof(char *), compare_paths)
                       : NULL;
    return found ? *found : NULL;
}

bool studio_pack_is_searched(const StudioPack *pack, const char *file)
{
    bool in_media = pack->kind == STUDIO_PACK_TEXTURES || pack->kind == STUDIO_PACK_JAVA;
    for (const char *folder = file; strchr(folder, '/'); folder = strchr(folder, '/') + 1) {
        if (folder[0] == '.' || folder[0] == '_')
            return false;
        in_media |= g_str_has_prefix(folder, "textures/") || g_str_has_prefix(folder, "media/") ||
                    g_str_has_prefix(folder, "models/");
    }
    return in_media;
}

const char *studio_pack_java_path(const char *file)
{
    static const char textures[] = "minecraft/textures/";
    const char *found = strstr(file, textures);
    return found && (found == file || found[-1] == '/') ? found + strlen(textures) : NULL;
}

const char *studio_pack_bare_name(const char *file)
{
    const char *slash = strrchr(file, '/');
    return slash ? slash + 1 : file;
}

/* A folder's path is a prefix of its subfolders', so it sorts before them. */
int studio_pack_compare_folders(const char *left, const char *right)
{
    const size_t left_size = (size_t)(studio_pack_bare_name(left) - left);
    const size_t right_size = (size_t)(studio_pack_bare_name(right) - right);
    const int order = memcmp(left, right, MIN(left_size, right_size));
    return order != 0 ? order : (left_size > right_size) - (left_size < right_size);
}

void studio_pack_add_candidate(GPtrArray *candidates, char *file)
{
    if (file && candidates->len < MOST_CANDIDATES && !g_ptr_array_find(candidates, file, NULL))
        g_ptr_array_add(candidates, file);
}
