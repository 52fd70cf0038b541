#include "clients/goanna/lamp-color.h"

/* Goanna's constants. */
static const float least_lamp_peak = 0.05f;
static const float lamp_warmth = 0.3f;
static const vec3s warm_white = {{1, 0.85f, 0.6f}};

enum {
    LAMP_GRID = 16
};

static StudioPixel mean_color(const StudioImage *frame)
{
    vec3s sum = {0};
    int count = 0;
    for (int y = 0; y < frame->height; y += MAX(frame->height / LAMP_GRID, 1)) {
        for (int x = 0; x < frame->width; x += MAX(frame->width / LAMP_GRID, 1)) {
            const StudioPixel pixel = studio_image_get(frame, x, y);
            if (pixel.a > 0) {
                sum = glms_vec3_add(sum, studio_pixel_to_linear(pixel));
                count++;
            }
        }
    }
    const vec3s mean = glms_vec3_divs(sum, (float)MAX(count, 1));
    return (StudioPixel){studio_color_byte(studio_srgb_encode(mean.x)),
                         studio_color_byte(studio_srgb_encode(mean.y)),
                         studio_color_byte(studio_srgb_encode(mean.z)), UINT8_MAX};
}

vec3s studio_lamp_color(StudioPixel mean)
{
    vec3s color = glms_vec3_divs(studio_vec3(mean.r, mean.g, mean.b), UINT8_MAX);
    const float peak = glms_vec3_max(color);
    if (peak > least_lamp_peak)
        color = glms_vec3_divs(color, peak);
    return glms_vec3_lerp(color, warm_white, lamp_warmth);
}

static gpointer measure(const StudioArtwork *artwork, gint64 variant G_GNUC_UNUSED)
{
    const vec3s color = studio_lamp_color(mean_color(artwork->first_frame));
    return g_memdup2(&color, sizeof color);
}

vec3s studio_artwork_lamp_color(const StudioArtwork *artwork)
{
    static const StudioDerivation lamp_color = {.make = measure, .free = g_free};
    return *(const vec3s *)studio_artwork_derived(artwork, &lamp_color, 0);
}
