#include "export/curve.h"

#include "art/calibration.h"

enum {
    LEVELS = 4096 /* Of the square root of luminance, which is nearly even to the eye. */
};

static const float least_gap = 1.5f / UINT8_MAX;

/* They crowd round the game's own 20th and 80th percentiles, where the crust is decided. */
static const float knot_shares[STUDIO_CURVE_MAX_KNOTS] = {0.03f, 0.2f, 0.35f, 0.5f,
                                                          0.65f, 0.8f, 0.9f,  0.99f};

/* The knot at or below a place, and how far the place is towards the next. */
static int locate(const StudioCurve *curve, float place, float *onward)
{
    int knot = 0;
    while (knot + 2 < curve->knot_count && place > curve->at[knot + 1])
        knot++;
    *onward =
        curve->knot_count < 2
            ? 0
            : studio_saturate((place - curve->at[knot]) / (curve->at[knot + 1] - curve->at[knot]));
    return knot;
}

static void average_colors(const StudioCurve *curve, const StudioImage *frame, vec3s *colors)
{
    float weights[STUDIO_CURVE_MAX_KNOTS] = {0};
    memset(colors, 0, sizeof(vec3s[STUDIO_CURVE_MAX_KNOTS]));
    for (size_t i = 0; i < studio_image_area(frame); i++) {
        const StudioPixel pixel = frame->pixels[i];
        float onward;
        int knot = locate(
            curve, studio_srgb_encode(studio_luminance(studio_pixel_to_linear(pixel))), &onward);
        knot += onward > 0.5f;
        colors[knot] = glms_vec3_add(colors[knot], studio_vec3(pixel.r, pixel.g, pixel.b));
        weights[knot] += UINT8_MAX;
    }
    for (int knot = 0; knot < curve->knot_count; knot++)
        colors[knot] = glms_vec3_divs(colors[knot], fmaxf(weights[knot], 1));
}

StudioCurve studio_curve_for(const StudioImage *frame, vec3s colors[STUDIO_CURVE_MAX_KNOTS])
{
    StudioSamples samples;
    studio_samples_take(&samples, frame);
    StudioCurve curve = {0};
    for (int i = 0; i < STUDIO_CURVE_MAX_KNOTS; i++) {
        const float place = studio_srgb_encode(
            samples.luminance[(int)(knot_shares[i] * (float)(samples.count - 1))]);
        if (curve.knot_count == 0 || place > curve.at[curve.knot_count - 1] + least_gap)
            curve.at[curve.knot_count++] = place;
    }
    average_colors(&curve, frame, colors);
    return curve;
}

typedef struct {
    bool known;
    int16_t channels[3];
} Shift;

static Shift shift_at(const StudioCurve *curve, int level)
{
    const float root = ((float)level + 0.5f) / LEVELS;
    float onward;
    const int knot = locate(curve, studio_srgb_encode(root * root), &onward);
    const vec3s shift = glms_vec3_lerp(curve->shift[knot], curve->shift[knot + 1], onward);
    Shift bytes = {true};
    for (int channel = 0; channel < 3; channel++)
        bytes.channels[channel] =
            (int16_t)lroundf(glm_clamp(shift.raw[channel], -1, 1) * UINT8_MAX);
    return bytes;
}

static uint8_t shifted(uint8_t byte, int shift)
{
    return (uint8_t)CLAMP(byte + shift, 0, UINT8_MAX);
}

StudioImage *studio_curve_apply(const StudioCurve *curve, const StudioImage *image)
{
    float linear[UINT8_MAX + 1];
    for (int byte = 0; byte <= UINT8_MAX; byte++)
        linear[byte] = studio_srgb_decode((float)byte / UINT8_MAX);
    Shift shifts[LEVELS] = {0};
    StudioImage *result = studio_image_new(image->width, image->height);
    for (size_t i = 0; i < studio_image_area(image); i++) {
        const StudioPixel pixel = image->pixels[i];
        const float luminance =
            studio_luminance(studio_vec3(linear[pixel.r], linear[pixel.g], linear[pixel.b]));
        const int level = MIN((int)(sqrtf(luminance) * LEVELS), LEVELS - 1);
        if (!shifts[level].known)
            shifts[level] = shift_at(curve, level);
        const int16_t *shift = shifts[level].channels;
        result->pixels[i] = (StudioPixel){shifted(pixel.r, shift[0]), shifted(pixel.g, shift[1]),
                                          shifted(pixel.b, shift[2]), pixel.a};
    }
    return result;
}
