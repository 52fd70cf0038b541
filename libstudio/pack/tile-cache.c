#include "pack/tile-cache.h"

#include <pthread.h>
#include <stdatomic.h>

/* A link of a list that only grows, at its end, so that it can be walked with no lock. */
typedef struct Entry {
    StudioComposedTile *tile;
    atomic_bool was_used;
    _Atomic(struct Entry *) next;
} Entry;

struct StudioTileCache {
    pthread_mutex_t lock;
    GHashTable *entries; /* From a key to its first Entry. */
};

static void clear_input(gpointer data)
{
    StudioTileInput *input = data;
    g_free(input->name);
    g_clear_pointer(&input->image, studio_image_unref);
}

StudioComposedTile *studio_composed_tile_new(void)
{
    StudioComposedTile *tile = g_atomic_rc_box_new0(StudioComposedTile);
    tile->inputs = g_array_new(FALSE, FALSE, sizeof(StudioTileInput));
    g_array_set_clear_func(tile->inputs, clear_input);
    return tile;
}

void studio_composed_tile_add_input(StudioComposedTile *tile, const char *name, StudioImage *image)
{
    const StudioTileInput input = {g_strdup(name), image ? studio_image_ref(image) : NULL};
    g_array_append_val(tile->inputs, input);
}

static void clear_tile(gpointer data)
{
    StudioComposedTile *tile = data;
    g_array_unref(tile->inputs);
    studio_artwork_unref(tile->artwork);
    g_free(tile->problem);
}

static void free_entries(gpointer first)
{
    for (Entry *entry = first, *next; entry; entry = next) {
        next = entry->next;
        g_atomic_rc_box_release_full(entry->tile, clear_tile);
        g_free(entry);
    }
}

void studio_tile_cache_add(StudioTileCache *cache, const char *key, StudioComposedTile *tile)
{
    Entry *entry = g_new0(Entry, 1);
    entry->tile = tile;
    pthread_mutex_lock(&cache->lock);
    Entry *last = g_hash_table_lookup(cache->entries, key);
    while (last && last->next)
        last = last->next;
    if (last)
        last->next = entry;
    else
        g_hash_table_insert(cache->entries, g_strdup(key), entry);
    pthread_mutex_unlock(&cache->lock);
}

static void inherit(StudioTileCache *cache, StudioTileCache *earlier)
{
    pthread_mutex_lock(&earlier->lock);
    GHashTableIter each;
    g_hash_table_iter_init(&each, earlier->entries);
    for (gpointer key, first; g_hash_table_iter_next(&each, &key, &first);)
        for (const Entry *entry = first; entry; entry = entry->next)
            if (entry->was_used)
                studio_tile_cache_add(cache, key, g_atomic_rc_box_acquire(entry->tile));
    pthread_mutex_unlock(&earlier->lock);
}

StudioTileCache *studio_tile_cache_new(StudioTileCache *earlier)
{
    StudioTileCache *cache = g_new(StudioTileCache, 1);
    pthread_mutex_init(&cache->lock, NULL);
    cache->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entries);
    if (earlier)
        inherit(cache, earlier);
    return cache;
}

void studio_tile_cache_free(StudioTileCache *cache)
{
    g_hash_table_unref(cache->entries);
    pthread_mutex_destroy(&cache->lock);
    g_free(cache);
}

const StudioComposedTile *studio_tile_cache_find(StudioTileCache *cache, const char *key,
                                                 StudioTileCheck *check, gconstpointer data)
{
    pthread_mutex_lock(&cache->lock);
    Entry *entry = g_hash_table_lookup(cache->entries, key);
    pthread_mutex_unlock(&cache->lock);
    while (entry && !check(entry->tile, data))
        entry = entry->next;
    if (!entry)
        return NULL;
    entry->was_used = true;
    return entry->tile;
}
