#include "image/builtin-art.h"

#include "base/file.h"

#include <pthread.h>

static char *path_of(const char *name)
{
    return g_strdup_printf("art/%s.png", name);
}

StudioArtwork *studio_builtin_art(const char *name)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static GHashTable *decoded;
    pthread_mutex_lock(&lock);
    if (!decoded)
        decoded = g_hash_table_new(g_str_hash, g_str_equal);
    StudioArtwork *artwork = g_hash_table_lookup(decoded, name);
    if (!artwork) {
        g_autofree char *path = path_of(name);
        g_autoptr(GBytes) png = studio_file_builtin(path);
        artwork = studio_artwork_decode(path, png, NULL, NULL);
        g_hash_table_insert(decoded, g_strdup(name), artwork);
    }
    pthread_mutex_unlock(&lock);
    return artwork;
}

bool studio_artwork_is_builtin(const StudioArtwork *artwork, const char *name)
{
    g_autofree char *path = path_of(name);
    g_autoptr(GBytes) png = studio_file_builtin(path);
    return artwork->png && g_bytes_equal(artwork->png, png);
}
