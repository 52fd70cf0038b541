#include "materials/lava/export/curve.h"

#include "materials/lava/calibration.h"
#include "materials/lava/settings.h"

enum {
    LEVELS = 4096 /* Of the square root of luminance, which is nearly even to the eye. */
};

static const float least_gap = 1.5f / UINT8_MAX;
static const float widest_gain = 6;
static const float palest = 0.5f; /* The most white that a colour is mixed with. */

/* They crowd round Goanna's own 20th and 80th percentiles, where the crust is decided. */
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

static float tinted(const StudioCurve *curve, int channel, float srgb)
{
    return studio_srgb_encode(studio_srgb_decode(srgb) * (1 - curve->absorbed.raw[channel]));
}

static float factor_of(float gain)
{
    return expf(glm_clamp(gain, -widest_gain, widest_gain));
}

/* Scaling all three channels alike keeps the hue, and so does mixing in white. Clipping one would
 * not. */
static vec3s brighten(vec3s srgb, float factor)
{
    const float top = glms_vec3_max(srgb);
    if (top * factor <= 1)
        return glms_vec3_scale(srgb, factor);
    return glms_vec3_lerp(glms_vec3_divs(srgb, top), glms_vec3_one(),
                          palest * (1 - 1 / (top * factor)));
}

vec3s studio_curve_recolor(const StudioCurve *curve, int knot, vec3s srgb)
{
    for (int channel = 0; channel < 3; channel++)
        srgb.raw[channel] = tinted(curve, channel, srgb.raw[channel]);
    return brighten(srgb, factor_of(curve->gain[knot]));
}

static float factor_at(const StudioCurve *curve, int level)
{
    const float root = ((float)level + 0.5f) / LEVELS;
    float onward;
    const int knot = locate(curve, studio_srgb_encode(root * root), &onward);
    return glm_lerp(factor_of(curve->gain[knot]), factor_of(curve->gain[knot + 1]), onward);
}

StudioImage *studio_curve_apply(const StudioCurve *curve, const StudioImage *image)
{
    float linear[UINT8_MAX + 1];
    vec3s tint[UINT8_MAX + 1];
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        linear[byte] = studio_srgb_decode((float)byte / UINT8_MAX);
        for (int channel = 0; channel < 3; channel++)
            tint[byte].raw[channel] = tinted(curve, channel, (float)byte / UINT8_MAX);
    }
    float factors[LEVELS] = {0}; /* Each is worked out when it is first needed. */
    StudioImage *result = studio_image_new(image->width, image->height);
    for (size_t i = 0; i < studio_image_area(image); i++) {
        const StudioPixel pixel = image->pixels[i];
        const float luminance =
            studio_luminance(studio_vec3(linear[pixel.r], linear[pixel.g], linear[pixel.b]));
        const int level = MIN((int)(sqrtf(luminance) * LEVELS), LEVELS - 1);
        if (factors[level] == 0)
            factors[level] = factor_at(curve, level);
        const vec3s color = brighten(studio_vec3(tint[pixel.r].x, tint[pixel.g].y, tint[pixel.b].z),
                                     factors[level]);
        result->pixels[i] = (StudioPixel){studio_color_byte(color.x), studio_color_byte(color.y),
                                          studio_color_byte(color.z), pixel.a};
    }
    return result;
}
