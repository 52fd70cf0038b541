/* A picture in memory. Reference counted; once shared it is never changed, so any thread may
 * read it. */
#pragma once

#include "image/color.h"

#include <glib.h>
#include <studio/image.h>

enum {
    STUDIO_IMAGE_MAX_SIDE = 23000, /* Luanti's own limit. */
    STUDIO_IMAGE_MAX_MEGAPIXELS = 256,
    STUDIO_IMAGE_MAX_TOTAL_MEGAPIXELS = 1024, /* Of a scene's textures. */
};

/* Refuses the size that a file states, if it is past the limits. */
bool studio_image_check_size(guint width, guint height, GError **error);
bool studio_image_check_total(size_t pixels, GError **error);

static inline size_t studio_image_area(const StudioImage *image)
{
    return (size_t)image->width * (size_t)image->height;
}

static inline StudioPixel studio_image_get(const StudioImage *image, int x, int y)
{
    return image->pixels[studio_image_index(image, x, y)];
}

static inline void studio_image_set(StudioImage *image, int x, int y, StudioPixel pixel)
{
    image->pixels[studio_image_index(image, x, y)] = pixel;
}

bool studio_image_is_opaque(const StudioImage *image);
StudioImage *studio_image_copy_rows(const StudioImage *image, int top, int count);

typedef struct {
    int left, top, width, height;
} StudioArea;

/* Puts an area of `from` at a place in `image`. It must lie wholly inside both. */
void studio_image_copy_area(StudioImage *image, int left, int top, const StudioImage *from,
                            StudioArea area);

/* Lays `layer` over an opaque image by its alpha. What falls outside is cut off. */
void studio_image_lay(StudioImage *image, const StudioImage *layer, int left, int top);

/* An opaque sRGB 0xRRGGBB all over. */
StudioImage *studio_image_new_filled(int width, int height, uint32_t rgb);

/* Scales down by keeping the pixels that Goanna's calibration would sample, where a side is a
 * multiple of 64. */
StudioImage *studio_image_thin(const StudioImage *image, int width, int height);

/* Goanna's next mip level: sides halved and rounded down, a 2×2 box on the sRGB bytes. */
StudioImage *studio_image_halve(const StudioImage *image);

/* Goanna's reduction of large art: an area average of sRGB bytes, colour weighted by alpha. */
StudioImage *studio_image_shrink(const StudioImage *image, int width, int height);
