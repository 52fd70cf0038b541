#include "pack/lava-names-private.h"

#include "pack/texture-names.h"

/* A name is its owner's prefix, "lava", and one of these endings. Each list has the best first. */
static const char *const source_endings[] = {
    "_source_animated",
    "_source_animation",
    "_source_anim",
    "_still_animated",
    "_animated",
    "_animation",
    "_anim",
    "_source",
    "_still",
    NULL,
};
static const char *const flowing_endings[] = {
    "_flowing_animated",
    "_flowing_animation",
    "_flowing_anim",
    "_flow_animated",
    "_flow_animation",
    "_flow_anim",
    "_flowing",
    "_flow",
    NULL,
};

static void free_names(gpointer data)
{
    StudioLavaNames *names = data;
    g_free(names->source);
    g_free(names->flowing);
    g_free(names);
}

/* The name as far as its last "lava", which both strips of a pair share. NULL if that is part of a
 * longer word, or if the picture is of something that holds or sheds lava. */
static char *base_of(const char *stem)
{
    const char *lava = g_strrstr(stem, "lava");
    if (!lava || (lava != stem && lava[-1] != '_') || strstr(stem, "bucket") ||
        strstr(stem, "particle"))
        return NULL;
    return g_strndup(stem, (gsize)(lava - stem) + strlen("lava"));
}

static char *find_ending(GHashTable *stems, const char *base, const char *const *endings)
{
    for (; *endings; endings++) {
        g_autofree char *stem = g_strconcat(base, *endings, NULL);
        if (g_hash_table_contains(stems, stem))
            return g_steal_pointer(&stem);
    }
    return NULL;
}

/* Adds the base of each to `taken`. A game loads only its own names, however like them others are.
 */
static void add_known(GPtrArray *lavas, GHashTable *taken)
{
    g_auto(GStrv) sources = studio_texture_list(STUDIO_TEXTURE_LAVA, "luanti");
    g_auto(GStrv) flows = studio_texture_list(STUDIO_TEXTURE_LAVA_FLOWING, "luanti");
    g_autoptr(GHashTable) flowing = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **flow = flows; *flow; flow++)
        g_hash_table_add(flowing, *flow);
    for (char **source = sources; *source; source++) {
        char *base = base_of(*source);
        StudioLavaNames *names = g_new(StudioLavaNames, 1);
        *names = (StudioLavaNames){.source = g_strdup(*source),
                                   .flowing = find_ending(flowing, base, flowing_endings),
                                   .is_known = true};
        g_ptr_array_add(lavas, names);
        g_hash_table_add(taken, base);
    }
}

/* A bare "mod_lava" is mostly an item's picture, so it counts only beside a flowing strip. */
static void add_own(GHashTable *stems, const char *base, GPtrArray *lavas)
{
    g_autofree char *flowing = find_ending(stems, base, flowing_endings);
    char *source = find_ending(stems, base, source_endings);
    if (!source && flowing && g_hash_table_contains(stems, base))
        source = g_strdup(base);
    if (!source)
        return;
    StudioLavaNames *names = g_new(StudioLavaNames, 1);
    *names = (StudioLavaNames){
        .source = source, .flowing = g_steal_pointer(&flowing), .is_known = false};
    g_ptr_array_add(lavas, names);
}

static int compare_stems(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *studio_lava_names_pair(GPtrArray *stems)
{
    GPtrArray *lavas = g_ptr_array_new_with_free_func(free_names);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_known(lavas, taken);

    g_autoptr(GHashTable) all = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < stems->len; i++)
        g_hash_table_add(all, stems->pdata[i]);
    g_ptr_array_sort(stems, compare_stems);
    for (guint i = 0; i < stems->len; i++) {
        g_autofree char *base = base_of(stems->pdata[i]);
        if (base && g_hash_table_add(taken, g_strdup(base)))
            add_own(all, base, lavas);
    }
    return lavas;
}
