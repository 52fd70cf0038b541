#include "pack/sources.h"

#include <stdlib.h>

static void free_origin(gpointer origin)
{
    g_free((char *)((StudioOrigin *)origin)->path);
    g_free(origin);
}

StudioSources *studio_sources_new(const char *pack, const char *game)
{
    StudioSources *sources = g_new0(StudioSources, 1);
    sources->pack = g_strdup(pack);
    sources->game = g_strdup(game);
    sources->origins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_origin);
    return sources;
}

StudioSources *studio_sources_copy(const StudioSources *sources)
{
    StudioSources *copy = studio_sources_new(sources->pack, sources->game);
    copy->game_folder = g_strdup(sources->game_folder);
    copy->node_file = g_strdup(sources->node_file);
    g_auto(GStrv) names = studio_sources_list_chosen(sources);
    for (char **name = names; *name; name++) {
        const StudioOrigin origin = studio_sources_get(sources, *name);
        studio_sources_set(copy, *name, origin.kind, origin.path);
    }
    return copy;
}

void studio_sources_free(StudioSources *sources)
{
    g_free(sources->pack);
    g_free(sources->game);
    g_free(sources->game_folder);
    g_free(sources->node_file);
    g_hash_table_unref(sources->origins);
    g_free(sources);
}

StudioOrigin studio_sources_get(const StudioSources *sources, const char *name)
{
    const StudioOrigin *origin = g_hash_table_lookup(sources->origins, name);
    return origin ? *origin : (StudioOrigin){.kind = STUDIO_ORIGIN_FOUND};
}

void studio_sources_set(StudioSources *sources, const char *name, StudioOriginKind kind,
                        const char *path)
{
    if (kind == STUDIO_ORIGIN_FOUND) {
        g_hash_table_remove(sources->origins, name);
        return;
    }
    const StudioOrigin origin = {.kind = kind, .path = g_strdup(path)};
    g_hash_table_insert(sources->origins, g_strdup(name), g_memdup2(&origin, sizeof origin));
}

static gboolean is_in_pack(gpointer name G_GNUC_UNUSED, gpointer origin,
                           gpointer data G_GNUC_UNUSED)
{
    return ((const StudioOrigin *)origin)->kind == STUDIO_ORIGIN_IN_PACK;
}

void studio_sources_set_pack(StudioSources *sources, const char *pack)
{
    g_autofree char *old = sources->pack;
    sources->pack = g_strdup(pack);
    if (g_strcmp0(old, pack) != 0)
        g_hash_table_foreach_remove(sources->origins, is_in_pack, NULL);
}

static void set_path(char **field, const char *path)
{
    g_autofree char *old = *field;
    *field = g_strdup(path);
}

void studio_sources_set_game_folder(StudioSources *sources, const char *path)
{
    set_path(&sources->game_folder, path);
}

void studio_sources_set_node_file(StudioSources *sources, const char *path)
{
    set_path(&sources->node_file, path);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GStrv studio_sources_list_chosen(const StudioSources *sources)
{
    guint count;
    g_autofree gpointer *names = g_hash_table_get_keys_as_array(sources->origins, &count);
    qsort(names, count, sizeof *names, compare_names);
    return g_strdupv((char **)names);
}
