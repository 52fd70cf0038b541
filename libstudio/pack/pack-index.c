#include "pack/pack-index-private.h"

#include "pack/pack-files-private.h"

/* In the order in which Luanti tries them. */
static const char *const image_extensions[] = {".png", ".jpg", ".tga", NULL};

static const char *const model_extensions[] = {".obj", ".b3d", ".x", ".gltf", ".glb", NULL};

char *studio_pack_stem_of(const char *file)
{
    const char *name = studio_pack_bare_name(file);
    const char *dot = strrchr(name, '.');
    return dot ? g_strndup(name, (gsize)(dot - name)) : g_strdup(name);
}

static int extension_rank(const char *file)
{
    int rank = 0;
    while (!g_str_has_suffix(file, image_extensions[rank]))
        rank++;
    return rank;
}

bool studio_pack_has_priority(const StudioPack *pack, const char *file)
{
    return pack->kind == STUDIO_PACK_GAME && g_str_has_prefix(file, "textures/");
}

static int compare_as_luanti(gconstpointer a, gconstpointer b, gpointer pack)
{
    const char *left = *(const char *const *)a;
    const char *right = *(const char *const *)b;
    if (studio_pack_has_priority(pack, left) != studio_pack_has_priority(pack, right))
        return studio_pack_has_priority(pack, left) ? -1 : 1;
    const int order = studio_pack_compare_folders(left, right);
    return order != 0 ? order : extension_rank(left) - extension_rank(right);
}

static void add_image(StudioPack *pack, char *file)
{
    g_autofree char *stem = studio_pack_stem_of(file);
    GPtrArray *files = g_hash_table_lookup(pack->images, stem);
    if (!files) {
        files = g_ptr_array_new();
        g_hash_table_insert(pack->images, g_steal_pointer(&stem), files);
    }
    g_ptr_array_add(files, file);
}

/* A server sends its models, and a client takes none from a texture pack. */
static void add_model(StudioPack *pack, char *file)
{
    const char *name = studio_pack_bare_name(file);
    if ((pack->kind == STUDIO_PACK_GAME || pack->kind == STUDIO_PACK_MOD) &&
        studio_pack_is_searched(pack, file) && !g_hash_table_contains(pack->models, name))
        g_hash_table_insert(pack->models, (gpointer)name, file);
}

void studio_pack_index(StudioPack *pack)
{
    pack->images =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    pack->models = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < pack->files->len; i++) {
        char *file = pack->files->pdata[i];
        const char *extension = strrchr(file, '.');
        if (extension && g_strv_contains(image_extensions, extension))
            add_image(pack, file);
        else if (extension && g_strv_contains(model_extensions, extension))
            add_model(pack, file);
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, pack->images);
    for (gpointer files; g_hash_table_iter_next(&each, NULL, &files);)
        g_ptr_array_sort_with_data(files, compare_as_luanti, pack);
}

const char *studio_pack_find_stem(const StudioPack *pack, const char *stem)
{
    const GPtrArray *files = stem ? g_hash_table_lookup(pack->images, stem) : NULL;
    for (guint i = 0; files && i < files->len; i++)
        if (studio_pack_is_searched(pack, files->pdata[i]))
            return files->pdata[i];
    return NULL;
}

const char *studio_pack_find_as_luanti(const StudioPack *pack, const char *name)
{
    g_autofree char *stem = studio_pack_stem_of(name);
    return studio_pack_find_stem(pack, stem);
}

const char *studio_pack_find_model(const StudioPack *pack, const char *name)
{
    return g_hash_table_lookup(pack->models, name);
}
