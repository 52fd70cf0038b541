/* The modifiers that change each pixel by itself. */
#include "image/modifiers/modifier-private.h"

#include <math.h>

#define EACH_PIXEL(pixel, image)                                                                   \
    for (StudioPixel *pixel = (image)->pixels, *end = pixel + studio_image_area(image);            \
         pixel < end; pixel++)

enum {
    MOST_CONTRAST = 127 /* And the most brightness. */
};

static uint8_t times(int a, int b)
{
    return (uint8_t)(a * b / UINT8_MAX);
}

static uint8_t screened(int a, int b)
{
    return UINT8_MAX - times(UINT8_MAX - a, UINT8_MAX - b);
}

static bool blend_with_color(StudioModifierStep *step, uint8_t (*blend)(int, int))
{
    StudioPixel color;
    if (!studio_modifier_read_color(step, &color))
        return false;
    EACH_PIXEL(pixel, step->image)
    {
        pixel->r = blend(pixel->r, color.r);
        pixel->g = blend(pixel->g, color.g);
        pixel->b = blend(pixel->b, color.b);
    }
    return true;
}

static bool multiply(StudioModifierStep *step)
{
    return blend_with_color(step, times);
}

static bool screen(StudioModifierStep *step)
{
    return blend_with_color(step, screened);
}

static bool apply_curve(const StudioModifierStep *step, const uint8_t curve[UINT8_MAX + 1])
{
    EACH_PIXEL(pixel, step->image)
    {
        pixel->r = curve[pixel->r];
        pixel->g = curve[pixel->g];
        pixel->b = curve[pixel->b];
    }
    return true;
}

static bool brighten(StudioModifierStep *step)
{
    uint8_t curve[UINT8_MAX + 1];
    for (int value = 0; value <= UINT8_MAX; value++)
        curve[value] = (uint8_t)((value + UINT8_MAX) / 2);
    return apply_curve(step, curve);
}

/* The curve is a straight line. Brightness flattens it so that nothing clips, and contrast then
 * turns it towards level or upright. */
static bool contrast(StudioModifierStep *step)
{
    const float middle = UINT8_MAX / 2.0F;
    const float turn = (float)studio_modifier_read_int(step, ':', -MOST_CONTRAST, MOST_CONTRAST) /
                       (MOST_CONTRAST + 1);
    const float brightness =
        (float)studio_modifier_read_optional(step, 0, -MOST_CONTRAST, MOST_CONTRAST);
    const float lift = brightness * middle / MOST_CONTRAST;
    const float angle = atanf(1 - fabsf(brightness / MOST_CONTRAST));
    const float slope = tanf((float)(angle + (turn > 0 ? turn * (G_PI_2 - angle) : turn * angle)));
    const float offset =
        slope > 1 ? middle - slope * (middle - lift) : middle - slope * middle + lift;
    uint8_t curve[UINT8_MAX + 1];
    for (int value = 0; value <= UINT8_MAX; value++)
        curve[value] = (uint8_t)CLAMP(slope * (float)value + (offset + 0.5F), 0, UINT8_MAX);
    return apply_curve(step, curve);
}

static uint8_t mix(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)((float)from * (1 - share) + (float)to * share + 0.5F);
}

/* The ratio is a number, "alpha" or absent. Without a number, it is the colour's own alpha. */
static bool colorize(StudioModifierStep *step)
{
    StudioPixel color;
    if (!studio_modifier_read_color(step, &color))
        return false;
    const size_t digits = strspn(step->arguments, "0123456789");
    const bool is_number = digits > 0 && digits == strcspn(step->arguments, ":");
    const bool keeps_alpha = g_str_equal(step->arguments, "alpha") && color.a == UINT8_MAX;
    const int ratio = is_number ? studio_modifier_read_int(step, ':', 0, UINT8_MAX) : color.a;
    const float share = (float)ratio / UINT8_MAX;
    EACH_PIXEL(pixel, step->image)
    if (pixel->a > 0)
        *pixel = (StudioPixel){.r = mix(pixel->r, color.r, share),
                               .g = mix(pixel->g, color.g, share),
                               .b = mix(pixel->b, color.b, share),
                               .a = keeps_alpha ? pixel->a : mix(pixel->a, color.a, share)};
    return true;
}

static bool invert(StudioModifierStep *step)
{
    const StudioPixel flip = {.r = strchr(step->arguments, 'r') ? UINT8_MAX : 0,
                              .g = strchr(step->arguments, 'g') ? UINT8_MAX : 0,
                              .b = strchr(step->arguments, 'b') ? UINT8_MAX : 0,
                              .a = strchr(step->arguments, 'a') ? UINT8_MAX : 0};
    EACH_PIXEL(pixel, step->image)
    {
        pixel->r ^= flip.r;
        pixel->g ^= flip.g;
        pixel->b ^= flip.b;
        pixel->a ^= flip.a;
    }
    return true;
}

static bool opacity(StudioModifierStep *step)
{
    const int ratio = studio_modifier_read_int(step, '\0', 0, UINT8_MAX);
    EACH_PIXEL(pixel, step->image)
    pixel->a = times(pixel->a, ratio);
    return true;
}

static bool no_alpha(StudioModifierStep *step)
{
    EACH_PIXEL(pixel, step->image)
    pixel->a = UINT8_MAX;
    return true;
}

static bool make_alpha(StudioModifierStep *step)
{
    const int red = studio_modifier_read_int(step, ',', G_MININT, G_MAXINT);
    const int green = studio_modifier_read_int(step, ',', G_MININT, G_MAXINT);
    const int blue = studio_modifier_read_int(step, '\0', G_MININT, G_MAXINT);
    EACH_PIXEL(pixel, step->image)
    if (pixel->r == red && pixel->g == green && pixel->b == blue)
        pixel->a = 0;
    return true;
}

const StudioModifier studio_brighten_modifier = {.keyword = "brighten", .apply = brighten};
const StudioModifier studio_colorize_modifier = {.keyword = "colorize:", .apply = colorize};
const StudioModifier studio_contrast_modifier = {.keyword = "contrast:", .apply = contrast};
const StudioModifier studio_invert_modifier = {.keyword = "invert:", .apply = invert};
const StudioModifier studio_makealpha_modifier = {.keyword = "makealpha:", .apply = make_alpha};
const StudioModifier studio_multiply_modifier = {.keyword = "multiply:", .apply = multiply};
const StudioModifier studio_noalpha_modifier = {.keyword = "noalpha", .apply = no_alpha};
const StudioModifier studio_opacity_modifier = {.keyword = "opacity:", .apply = opacity};
const StudioModifier studio_screen_modifier = {.keyword = "screen:", .apply = screen};
