/* A picture in memory. It is reference counted, and must not be changed once it is shared. */
#pragma once

#include <studio/base.h>

G_BEGIN_DECLS

/* sRGB bytes with straight alpha. */
typedef struct {
    uint8_t r, g, b, a;
} StudioPixel;

typedef struct {
    int width, height;
    __extension__ StudioPixel pixels[]; /* Top row first, with no padding. */
} StudioImage;

/* Transparent black. */
STUDIO_API StudioImage *studio_image_new(int width, int height);
STUDIO_API StudioImage *studio_image_ref(StudioImage *image);
STUDIO_API void studio_image_unref(StudioImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioImage, studio_image_unref)

static inline size_t studio_image_index(const StudioImage *image, int x, int y)
{
    return (size_t)y * (size_t)image->width + (size_t)x;
}

/* The same pixels always give the same bytes. */
STUDIO_API GBytes *studio_png_encode(const StudioImage *image);

/* Replaces any file at the path, whole or not at all. */
STUDIO_API bool studio_png_save(const StudioImage *image, const char *path, GError **error);

G_END_DECLS
