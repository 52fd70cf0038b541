/* The modifiers that work on hue, saturation and lightness. Luanti does this in floats, with hue in
 * degrees and the rest in per cent. Other units would round a few pixels the other way. */
#include "image/modifiers/modifier-private.h"

#include <math.h>

enum {
    FULL = 100,
    CIRCLE = 360,
    MOST_SATURATION = 1000,
};

typedef struct {
    float hue, saturation, lightness;
} Hsl;

static Hsl from_pixel(StudioPixel pixel)
{
    const float unit = 1.0F / UINT8_MAX;
    const float rgb[] = {(float)pixel.r * unit, (float)pixel.g * unit, (float)pixel.b * unit};
    int top = 0;
    for (int i = 1; i < 3; i++)
        top = rgb[i] > rgb[top] ? i : top;
    const float most = rgb[top];
    const float least = MIN(MIN(rgb[0], rgb[1]), rgb[2]);
    const float lightness = (most + least) * (FULL / 2.0F);
    if (most == least)
        return (Hsl){.lightness = lightness};

    const float chroma = most - least;
    const float room = lightness > FULL / 2.0F ? 2 - most - least : most + least;
    const float sixths = (float)(2 * top) + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / chroma;
    const float hue = sixths * (CIRCLE / 6.0F);
    return (Hsl){.hue = hue < 0 ? hue + CIRCLE : hue,
                 .saturation = chroma / room * FULL,
                 .lightness = lightness};
}

/* Over one turn of the hue a channel rises, stays high, falls and stays low. */
static uint8_t channel_at(float turn, float low, float high)
{
    turn += (float)(turn < 0) - (float)(turn > 1);
    float value = low;
    if (turn < 1.0F / 6)
        value += (high - low) * turn * 6;
    else if (turn < 1.0F / 2)
        value = high;
    else if (turn < 2.0F / 3)
        value += (high - low) * (2.0F / 3 - turn) * 6;
    return (uint8_t)(value * UINT8_MAX + 0.5F);
}

static StudioPixel to_pixel(Hsl color, uint8_t alpha)
{
    const float middle = color.lightness / FULL;
    const float room = color.lightness > FULL / 2.0F ? 1 - middle : middle;
    const float high = middle + room * (color.saturation / FULL);
    const float low = 2 * middle - high;
    const float hue = fmodf(color.hue, CIRCLE);
    const float turn = (hue < 0 ? hue + CIRCLE : hue) / CIRCLE;
    return (StudioPixel){.r = channel_at(turn + 1.0F / 3, low, high),
                         .g = channel_at(turn, low, high),
                         .b = channel_at(turn - 1.0F / 3, low, high),
                         .a = alpha};
}

static Hsl read_change(StudioModifierStep *step, int usual_saturation)
{
    Hsl change;
    change.hue = (float)studio_modifier_read_int(step, ':', -CIRCLE / 2, CIRCLE);
    change.saturation =
        (float)studio_modifier_read_optional(step, usual_saturation, -FULL, MOST_SATURATION);
    change.lightness = (float)studio_modifier_read_optional(step, 0, -FULL, FULL);
    return change;
}

static bool adjust(StudioModifierStep *step)
{
    const Hsl change = read_change(step, 0);
    const float lift = change.lightness / FULL;
    for (size_t i = 0; i < studio_image_area(step->image); i++) {
        StudioPixel *pixel = &step->image->pixels[i];
        Hsl color = from_pixel(*pixel);
        color.hue += change.hue;
        color.saturation = MIN(color.saturation * (change.saturation / FULL + 1), FULL);
        color.lightness = lift < 0 ? color.lightness * (lift + 1)
                                   : color.lightness + lift * (FULL - color.lightness);
        *pixel = to_pixel(color, pixel->a);
    }
    return true;
}

/* As in Luanti, the result is opaque whatever the image was. */
static bool tint(StudioModifierStep *step)
{
    Hsl color = read_change(step, FULL / 2);
    const float lift = color.lightness / FULL;
    color.saturation = CLAMP(color.saturation, 0, FULL);
    for (size_t i = 0; i < studio_image_area(step->image); i++) {
        StudioPixel *pixel = &step->image->pixels[i];
        const float grey =
            (0.3F * (float)pixel->r + 0.59F * (float)pixel->g + 0.11F * (float)pixel->b) /
            UINT8_MAX;
        color.lightness = (lift < 0 ? grey * (lift + 1) : grey * (1 - lift) + lift) * FULL;
        *pixel = to_pixel(color, UINT8_MAX);
    }
    return true;
}

const StudioModifier studio_hsl_modifier = {.keyword = "hsl:", .apply = adjust};
const StudioModifier studio_colorizehsl_modifier = {.keyword = "colorizehsl:", .apply = tint};
