#include "pack/texture-names.h"

#include "base/file.h"

#include <pthread.h>

static GKeyFile *table;
static GStrv groups;
static GHashTable *by_image; /* From a Luanti file name to its group. */

static void read_table(void)
{
    table = g_key_file_new();
    g_autoptr(GBytes) text = studio_file_builtin("texture-names.ini");
    const gboolean read = g_key_file_load_from_bytes(table, text, G_KEY_FILE_NONE, NULL);
    g_assert(read);
    groups = g_key_file_get_groups(table, NULL);
    by_image = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **group = groups; *group; group++) {
        g_auto(GStrv) stems = g_key_file_get_string_list(table, *group, "luanti", NULL, NULL);
        for (char **stem = stems; stem && *stem; stem++)
            g_hash_table_insert(by_image, g_strconcat(*stem, ".png", NULL), *group);
    }
}

static GKeyFile *get_table(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_table);
    return table;
}

const char *const *studio_texture_names(void)
{
    get_table();
    return (const char *const *)groups;
}

const char *studio_texture_for_node(const char *node)
{
    const char *colon = strchr(node, ':');
    for (const char *const *texture = studio_texture_names(); *texture; texture++) {
        g_autofree char *blocks = g_key_file_get_string(get_table(), *texture, "blocks", NULL);
        if (blocks && g_pattern_match_simple(blocks, colon ? colon + 1 : node))
            return *texture;
    }
    return NULL;
}

const char *studio_texture_for_image(const char *image)
{
    get_table();
    return g_hash_table_lookup(by_image, image);
}

GStrv studio_texture_list(const char *texture, const char *key)
{
    GStrv list = g_key_file_get_string_list(get_table(), texture, key, NULL, NULL);
    return list ? list : g_new0(char *, 1);
}

GStrv studio_texture_luanti_names(const char *texture, const char *game)
{
    GStrv names = studio_texture_list(texture, "luanti");
    g_autofree char *own = g_key_file_get_string(get_table(), texture, game, NULL);
    for (char **name = names; own && *name; name++) {
        if (g_str_equal(*name, own)) {
            char *first = *name;
            memmove(names + 1, names, (size_t)(name - names) * sizeof *names);
            names[0] = first;
        }
    }
    return names;
}
