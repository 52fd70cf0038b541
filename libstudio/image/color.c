#include "image/color.h"

#include <glib.h>

float studio_srgb_decode(float encoded)
{
    return encoded <= 0.04045f ? encoded / 12.92f : powf((encoded + 0.055f) / 1.055f, 2.4f);
}

float studio_srgb_encode(float linear)
{
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
}

vec3s studio_color_decode(vec3s srgb)
{
    return studio_vec3(studio_srgb_decode(srgb.x), studio_srgb_decode(srgb.y),
                       studio_srgb_decode(srgb.z));
}

uint8_t studio_color_byte(float value)
{
    return (uint8_t)lroundf(studio_saturate(value) * UINT8_MAX);
}

vec3s studio_pixel_to_linear(StudioPixel pixel)
{
    return studio_color_decode(glms_vec3_divs(studio_vec3(pixel.r, pixel.g, pixel.b), UINT8_MAX));
}

float studio_luminance(vec3s linear)
{
    return 0.2126f * linear.x + 0.7152f * linear.y + 0.0722f * linear.z;
}

StudioPixel studio_pixel_from_rgb(uint32_t rgb)
{
    return (StudioPixel){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX};
}

vec3s studio_rgb_to_srgb(uint32_t rgb)
{
    const StudioPixel pixel = studio_pixel_from_rgb(rgb);
    return glms_vec3_divs(studio_vec3(pixel.r, pixel.g, pixel.b), UINT8_MAX);
}

bool studio_rgb_parse(const char *text, uint32_t *rgb)
{
    guint64 value;
    if (text[0] != '#' || strlen(text) != strlen("#rrggbb") ||
        !g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &value, NULL))
        return false;
    *rgb = (uint32_t)value;
    return true;
}

char *studio_rgb_format(uint32_t rgb)
{
    return g_strdup_printf("#%06x", rgb);
}
