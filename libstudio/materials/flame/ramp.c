#include "materials/flame/ramp.h"

/* Goanna's constants. */
enum {
    GRID = 64, /* The most samples along each side of a frame. */
    LEAST_ALPHA = 128,
    FEWEST_SAMPLES = 4,
};
static const float least_range = 0.02f;

static int compare_samples(gconstpointer a, gconstpointer b)
{
    const float left = ((const StudioFlameSample *)a)->luminance;
    const float right = ((const StudioFlameSample *)b)->luminance;
    return (left > right) - (left < right);
}

static void sample_frame(GArray *samples, const StudioArtwork *artwork, int frame)
{
    const int width = artwork->first_frame->width;
    const int height = artwork->first_frame->height;
    const int columns = MIN(width, GRID);
    const int rows = MIN(height, GRID);
    for (int j = 0; j < rows; j++) {
        for (int i = 0; i < columns; i++) {
            const StudioPixel pixel = studio_image_get(artwork->strip, i * width / columns,
                                                       frame * height + j * height / rows);
            if (pixel.a < LEAST_ALPHA)
                continue;
            const StudioFlameSample sample = {studio_luminance(studio_pixel_to_linear(pixel)),
                                              pixel};
            g_array_append_val(samples, sample);
        }
    }
}

GArray *studio_flame_samples_take(const StudioArtwork *artwork)
{
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(StudioFlameSample));
    for (int frame = 0; frame < artwork->frame_count; frame++)
        sample_frame(samples, artwork, frame);
    g_array_sort(samples, compare_samples);
    return samples;
}

static float percentile(const GArray *samples, double share)
{
    return g_array_index(samples, StudioFlameSample, (guint)(share * (samples->len - 1))).luminance;
}

static vec3s mean_color(const GArray *samples, guint first, guint count)
{
    double sum[3] = {0};
    for (guint i = first; i < first + count; i++) {
        const vec3s color =
            studio_pixel_to_linear(g_array_index(samples, StudioFlameSample, i).pixel);
        for (int channel = 0; channel < 3; channel++)
            sum[channel] += color.raw[channel];
    }
    return studio_vec3((float)(sum[0] / count), (float)(sum[1] / count), (float)(sum[2] / count));
}

static gpointer measure(const StudioArtwork *artwork, gint64 variant G_GNUC_UNUSED)
{
    g_autoptr(GArray) samples = studio_flame_samples_take(artwork);
    StudioFlameRamp ramp = {
        .low = 0.05f,
        .high = 0.6f,
        .core = {{1, 0.85f, 0.45f}},
        .tip = {{0.6f, 0.12f, 0.02f}},
        .samples = samples->len,
        .measured = samples->len >= FEWEST_SAMPLES,
    };
    if (ramp.measured) {
        const guint brightest = MAX(samples->len / 6, 1);
        ramp.low = percentile(samples, 0.10);
        ramp.high = fmaxf(ramp.low + least_range, percentile(samples, 0.92));
        ramp.core = mean_color(samples, samples->len - brightest, brightest);
        ramp.tip = mean_color(samples, 0, samples->len / 4);
    }
    return g_memdup2(&ramp, sizeof ramp);
}

StudioFlameRamp studio_flame_ramp(const StudioArtwork *artwork)
{
    static const StudioDerivation ramp = {.make = measure, .free = g_free};
    return *(const StudioFlameRamp *)studio_artwork_derived(artwork, &ramp, 0);
}

uint32_t studio_flame_hue(vec3s color)
{
    const float peak = fmaxf(glms_vec3_max(color), 0.0001f);
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++)
        rgb = rgb << 8 | studio_color_byte(studio_srgb_encode(color.raw[channel] / peak));
    return rgb;
}
