#include "model/stamps.h"

#include <pthread.h>

struct ScoriaStamps {
    pthread_mutex_t lock;
    GHashTable *by_path; /* From a resolved path to a StudioStamp. */
};

ScoriaStamps *scoria_stamps_new(void)
{
    ScoriaStamps *stamps = g_new(ScoriaStamps, 1);
    pthread_mutex_init(&stamps->lock, NULL);
    stamps->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return stamps;
}

void scoria_stamps_free(ScoriaStamps *stamps)
{
    g_hash_table_unref(stamps->by_path);
    pthread_mutex_destroy(&stamps->lock);
    g_free(stamps);
}

void scoria_stamps_put(ScoriaStamps *stamps, const char *path, const StudioStamp *stamp)
{
    char *resolved = studio_file_resolve(path);
    pthread_mutex_lock(&stamps->lock);
    g_hash_table_insert(stamps->by_path, resolved, g_memdup2(stamp, sizeof *stamp));
    pthread_mutex_unlock(&stamps->lock);
}

bool scoria_stamps_find(ScoriaStamps *stamps, const char *path, StudioStamp *stamp)
{
    g_autofree char *resolved = studio_file_resolve(path);
    pthread_mutex_lock(&stamps->lock);
    const StudioStamp *found = g_hash_table_lookup(stamps->by_path, resolved);
    if (found)
        *stamp = *found;
    pthread_mutex_unlock(&stamps->lock);
    return found != NULL;
}

bool scoria_stamps_is_outdated(ScoriaStamps *stamps, const char *path)
{
    const StudioStamp now = studio_stamp_take(path);
    StudioStamp known;
    return scoria_stamps_find(stamps, path, &known) && !studio_stamp_equal(&known, &now);
}
