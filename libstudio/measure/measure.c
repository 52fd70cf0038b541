#include "measure/measure.h"

#include <stdlib.h>

static const float least_difference = 0.08f;

static int summed_difference(StudioPixel a, StudioPixel b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

bool studio_pixels_differ(StudioPixel a, StudioPixel b)
{
    return (float)summed_difference(a, b) > least_difference * UINT8_MAX;
}

int studio_count_differing(const StudioImage *a, const StudioImage *b)
{
    int count = 0;
    for (size_t i = 0; i < studio_image_area(a); i++)
        count += studio_pixels_differ(a->pixels[i], b->pixels[i]);
    return count;
}

StudioImage *studio_image_difference(const StudioImage *a, const StudioImage *b)
{
    StudioImage *difference = studio_image_new(a->width, a->height);
    for (size_t i = 0; i < studio_image_area(a); i++) {
        const StudioPixel p = a->pixels[i];
        const StudioPixel q = b->pixels[i];
        difference->pixels[i] = (StudioPixel){(uint8_t)abs(p.r - q.r), (uint8_t)abs(p.g - q.g),
                                              (uint8_t)abs(p.b - q.b), UINT8_MAX};
    }
    return difference;
}

double studio_mean_error(const StudioImage *a, const StudioImage *b)
{
    gint64 sum = 0;
    for (size_t i = 0; i < studio_image_area(a); i++)
        sum += summed_difference(a->pixels[i], b->pixels[i]);
    return (double)sum / (3 * (double)studio_image_area(a));
}

vec3s studio_mean_color(const StudioImage *picture, float share)
{
    const int left = (int)((1 - share) * (float)picture->width / 2);
    const int top = (int)((1 - share) * (float)picture->height / 2);
    gint64 sum[3] = {0};
    for (int y = top; y < picture->height - top; y++) {
        for (int x = left; x < picture->width - left; x++) {
            const StudioPixel pixel = studio_image_get(picture, x, y);
            sum[0] += pixel.r;
            sum[1] += pixel.g;
            sum[2] += pixel.b;
        }
    }
    return glms_vec3_divs(studio_vec3((float)sum[0], (float)sum[1], (float)sum[2]),
                          (float)((picture->width - 2 * left) * (picture->height - 2 * top)));
}
