#include "materials/lava/calibration.h"

#include <stdlib.h>

/* Goanna's constants. */
static const float least_range = 0.015f;
static const float full_contrast = 0.06f;
static const float bright_from = 0.20f;
static const float bright_span = 0.25f;

static int compare_floats(const void *a, const void *b)
{
    const float left = *(const float *)a;
    const float right = *(const float *)b;
    return (left > right) - (left < right);
}

void studio_samples_take(StudioSamples *samples, const StudioImage *frame)
{
    const int columns = MIN(frame->width, STUDIO_CALIBRATION_GRID);
    const int rows = MIN(frame->height, STUDIO_CALIBRATION_GRID);
    samples->count = 0;
    for (int j = 0; j < rows; j++) {
        for (int i = 0; i < columns; i++) {
            const StudioPixel pixel =
                studio_image_get(frame, i * frame->width / columns, j * frame->height / rows);
            samples->luminance[samples->count++] = studio_luminance(studio_pixel_to_linear(pixel));
        }
    }
    qsort(samples->luminance, (size_t)samples->count, sizeof(float), compare_floats);
}

static float percentile(const StudioSamples *samples, float share)
{
    return samples->luminance[(int)(share * (float)(samples->count - 1))];
}

StudioCrust studio_crust_measure(const StudioImage *frame)
{
    StudioSamples samples = {0};
    studio_samples_take(&samples, frame);
    const float low = percentile(&samples, 0.20f);
    const float contrast = percentile(&samples, 0.95f) - percentile(&samples, 0.05f);
    return (StudioCrust){
        .low = low,
        .high = fmaxf(low + least_range, percentile(&samples, 0.80f)),
        .strength = studio_saturate((contrast - least_range) / full_contrast) *
                    (1 - studio_saturate((low - bright_from) / bright_span)),
    };
}

static gpointer measure(const StudioArtwork *artwork, gint64 variant G_GNUC_UNUSED)
{
    const StudioCrust crust = studio_crust_measure(artwork->first_frame);
    return g_memdup2(&crust, sizeof crust);
}

StudioCrust studio_artwork_crust(const StudioArtwork *artwork)
{
    static const StudioDerivation crust = {.make = measure, .free = g_free};
    return *(const StudioCrust *)studio_artwork_derived(artwork, &crust, 0);
}

float studio_crust_top(StudioCrust crust)
{
    const float hairline = 1e-4f;
    return fmaxf(crust.high, crust.low + hairline);
}

float studio_crust_mask(StudioCrust crust, float luminance)
{
    return crust.strength * (1 - studio_smoothstep(crust.low, studio_crust_top(crust), luminance));
}
