#include "image/calibration.h"

#include <stdlib.h>

/* The game's constants. */
static const float least_range = 0.015f;
static const float full_contrast = 0.06f;
static const float bright_from = 0.20f;
static const float bright_span = 0.25f;
static const float least_lamp_peak = 0.05f;
static const float lamp_warmth = 0.3f;
static const vec3s warm_white = {{1, 0.85f, 0.6f}};

enum {
    LAMP_GRID = 16
};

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

static StudioCrust measure_crust(const StudioImage *frame)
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

StudioCalibration studio_calibrate(const StudioImage *frame)
{
    return (StudioCalibration){measure_crust(frame), studio_lamp_color(mean_color(frame))};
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
