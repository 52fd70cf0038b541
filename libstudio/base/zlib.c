#include "base/zlib-private.h"

#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>
#include <zlib.h>

GBytes *studio_zlib_compress_take(void *data, size_t size)
{
    uLongf packed_size = compressBound(size);
    Bytef *packed = g_malloc(packed_size);
    const int status = compress(packed, &packed_size, data, size);
    g_assert(status == Z_OK);
    g_free(data);
    return g_bytes_new_take(g_realloc(packed, packed_size), packed_size);
}

GBytes *studio_zlib_expand(const void *packed, size_t packed_size, size_t size, GError **error)
{
    Bytef *data = g_malloc(size);
    uLongf found = size;
    if (uncompress(data, &found, packed, packed_size) != Z_OK || found != size) {
        g_free(data);
        studio_error_set(error, STUDIO_ERROR_INVALID,
                         _("The cells are cut short, damaged, or do not match the stated size"));
        return NULL;
    }
    return g_bytes_new_take(data, size);
}
