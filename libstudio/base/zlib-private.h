/* One zlib stream, in memory. */
#pragma once

#include <glib.h>

/* Frees the data. */
GBytes *studio_zlib_compress_take(void *data, size_t size);

/* Unpacks exactly `size` bytes, and never more, whatever the stream holds. */
GBytes *studio_zlib_expand(const void *packed, size_t packed_size, size_t size, GError **error);
