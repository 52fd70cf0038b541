#include "materials/flame/ramp-picture.h"

#include "materials/flame/ramp.h"
#include "materials/flame/settings.h"

enum {
    BINS = 48,
    BACKGROUND = 0x1c1a1e,
    MARK = 0xffffff,
};

/* The bins are even in sRGB, which spreads art out as the eye does. */
typedef struct {
    guint counts[BINS], fullest;
    StudioPixel colors[BINS]; /* Of one sample in each. */
} Histogram;

static int place_of(float luminance, int width)
{
    return MIN((int)(studio_srgb_encode(studio_saturate(luminance)) * (float)width), width - 1);
}

static gpointer make_histogram(const StudioArtwork *artwork, gint64 variant G_GNUC_UNUSED)
{
    g_autoptr(GArray) samples = studio_flame_samples_take(artwork);
    Histogram *histogram = g_new0(Histogram, 1);
    for (guint i = 0; i < samples->len; i++) {
        const StudioFlameSample *sample = &g_array_index(samples, StudioFlameSample, i);
        const int bin = place_of(sample->luminance, BINS);
        histogram->counts[bin]++;
        histogram->fullest = MAX(histogram->fullest, histogram->counts[bin]);
        histogram->colors[bin] = sample->pixel;
    }
    return histogram;
}

static void fill_column(StudioImage *picture, int x, int top, int bottom, StudioPixel color)
{
    color.a = UINT8_MAX;
    for (int y = top; y < bottom; y++)
        studio_image_set(picture, x, y, color);
}

static StudioPixel band_color(const StudioFlameLook *look, float luminance)
{
    const float width = fmaxf(look->heat_range.y - look->heat_range.x, FLT_EPSILON);
    const float heat = studio_saturate((luminance - look->heat_range.x) / width);
    return studio_pixel_mix(studio_pixel_from_rgb(studio_flame_hue(look->tip)),
                            studio_pixel_from_rgb(studio_flame_hue(look->core)), heat);
}

StudioImage *studio_flame_draw_ramp(const StudioMaterial *material, int width, int height)
{
    static const StudioDerivation derivation = {.make = make_histogram, .free = g_free};
    const StudioFlameLook look = studio_flame_look_of_role(material);
    const Histogram *histogram = studio_artwork_derived(look.artwork, &derivation, 0);
    const int band_top = height * 3 / 4;
    const int baseline = height * 11 / 16;

    StudioImage *picture = studio_image_new_filled(width, height, BACKGROUND);
    for (int x = 0; x < width; x++) {
        const int bin = x * BINS / width;
        const float fill = (float)histogram->counts[bin] / (float)MAX(histogram->fullest, 1);
        const int bar = (int)ceilf(0.9f * sqrtf(fill) * (float)baseline);
        const float luminance = studio_srgb_decode(((float)x + 0.5f) / (float)width);
        fill_column(picture, x, baseline - bar, baseline, histogram->colors[bin]);
        fill_column(picture, x, band_top, height, band_color(&look, luminance));
    }
    for (int end = 0; end < 2; end++)
        fill_column(picture, place_of(look.heat_range.raw[end], width), 0, height,
                    studio_pixel_from_rgb(MARK));
    return picture;
}
