#include "image/image.h"

#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>

bool studio_image_check_size(guint width, guint height, GError **error)
{
    if (MAX(width, height) <= STUDIO_IMAGE_MAX_SIDE &&
        (uint64_t)width * height <= (uint64_t)STUDIO_IMAGE_MAX_MEGAPIXELS << 20)
        return true;
    return studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                       _("The image is %u×%u; the limits are %d pixels a side and %d megapixels"),
                       width, height, STUDIO_IMAGE_MAX_SIDE, STUDIO_IMAGE_MAX_MEGAPIXELS);
}

bool studio_image_check_total(size_t pixels, GError **error)
{
    return pixels >> 20 < STUDIO_IMAGE_MAX_TOTAL_MEGAPIXELS ||
           studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                       _("The images before this one have %d megapixels or more"),
                       STUDIO_IMAGE_MAX_TOTAL_MEGAPIXELS);
}

StudioImage *studio_image_new(int width, int height)
{
    g_assert(width > 0 && height > 0);
    const size_t area = (size_t)width * (size_t)height;
    StudioImage *image = g_atomic_rc_box_alloc0(sizeof *image + area * sizeof(StudioPixel));
    image->width = width;
    image->height = height;
    return image;
}

StudioImage *studio_image_new_filled(int width, int height, uint32_t rgb)
{
    StudioImage *image = studio_image_new(width, height);
    const StudioPixel pixel = studio_pixel_from_rgb(rgb);
    for (size_t i = 0; i < studio_image_area(image); i++)
        image->pixels[i] = pixel;
    return image;
}

StudioImage *studio_image_ref(StudioImage *image)
{
    return g_atomic_rc_box_acquire(image);
}

void studio_image_unref(StudioImage *image)
{
    g_atomic_rc_box_release(image);
}

bool studio_image_is_opaque(const StudioImage *image)
{
    for (size_t i = 0; i < studio_image_area(image); i++)
        if (image->pixels[i].a != UINT8_MAX)
            return false;
    return true;
}

void studio_image_lay(StudioImage *image, const StudioImage *layer, int left, int top)
{
    for (int y = MAX(top, 0); y < MIN(top + layer->height, image->height); y++) {
        for (int x = MAX(left, 0); x < MIN(left + layer->width, image->width); x++) {
            StudioPixel pixel = studio_image_get(layer, x - left, y - top);
            if (pixel.a != UINT8_MAX)
                pixel = studio_pixel_mix(studio_image_get(image, x, y), pixel,
                                         (float)pixel.a / UINT8_MAX);
            pixel.a = UINT8_MAX;
            studio_image_set(image, x, y, pixel);
        }
    }
}

StudioImage *studio_image_copy_rows(const StudioImage *image, int top, int count)
{
    g_assert(top >= 0 && top + count <= image->height);
    StudioImage *rows = studio_image_new(image->width, count);
    memcpy(rows->pixels, &image->pixels[studio_image_index(image, 0, top)],
           studio_image_area(rows) * sizeof(StudioPixel));
    return rows;
}

void studio_image_copy_area(StudioImage *image, int left, int top, const StudioImage *from,
                            StudioArea area)
{
    for (int y = 0; y < area.height; y++)
        memcpy(&image->pixels[studio_image_index(image, left, top + y)],
               &from->pixels[studio_image_index(from, area.left, area.top + y)],
               (size_t)area.width * sizeof(StudioPixel));
}

StudioImage *studio_image_thin(const StudioImage *image, int width, int height)
{
    StudioImage *thin = studio_image_new(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            studio_image_set(
                thin, x, y,
                studio_image_get(image, x * image->width / width, y * image->height / height));
    return thin;
}

static uint8_t mean_of_four(int a, int b, int c, int d)
{
    return (uint8_t)((a + b + c + d + 2) / 4);
}

StudioImage *studio_image_halve(const StudioImage *image)
{
    StudioImage *half = studio_image_new(MAX(image->width / 2, 1), MAX(image->height / 2, 1));
    for (int y = 0; y < half->height; y++) {
        for (int x = 0; x < half->width; x++) {
            const int right = MIN(2 * x + 1, image->width - 1);
            const int below = MIN(2 * y + 1, image->height - 1);
            const StudioPixel a = studio_image_get(image, 2 * x, 2 * y);
            const StudioPixel b = studio_image_get(image, right, 2 * y);
            const StudioPixel c = studio_image_get(image, 2 * x, below);
            const StudioPixel d = studio_image_get(image, right, below);
            studio_image_set(
                half, x, y,
                (StudioPixel){mean_of_four(a.r, b.r, c.r, d.r), mean_of_four(a.g, b.g, c.g, d.g),
                              mean_of_four(a.b, b.b, c.b, d.b), mean_of_four(a.a, b.a, c.a, d.a)});
        }
    }
    return half;
}

static double overlap(int texel, double from, double to)
{
    return MIN(texel + 1, to) - MAX(texel, from);
}

static StudioPixel average_area(const StudioImage *image, double left, double top, double right,
                                double bottom)
{
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 0;
    for (int y = (int)top; y < MIN(bottom, image->height); y++) {
        for (int x = (int)left; x < MIN(right, image->width); x++) {
            const StudioPixel pixel = studio_image_get(image, x, y);
            const double weight = overlap(x, left, right) * overlap(y, top, bottom) * pixel.a;
            red += weight * pixel.r;
            green += weight * pixel.g;
            blue += weight * pixel.b;
            alpha += weight;
        }
    }
    if (alpha == 0)
        return (StudioPixel){0};
    return (StudioPixel){(uint8_t)lround(red / alpha), (uint8_t)lround(green / alpha),
                         (uint8_t)lround(blue / alpha),
                         (uint8_t)lround(alpha / ((right - left) * (bottom - top)))};
}

StudioImage *studio_image_shrink(const StudioImage *image, int width, int height)
{
    StudioImage *small = studio_image_new(width, height);
    const double across = (double)image->width / width;
    const double down = (double)image->height / height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            studio_image_set(
                small, x, y,
                average_area(image, x * across, y * down, (x + 1) * across, (y + 1) * down));
    return small;
}
