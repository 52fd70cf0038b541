#include "image/color-string.h"

#include <pango/pango.h>

static bool parse_alpha(const char *digits, uint8_t *alpha)
{
    const size_t count = strlen(digits);
    if (count < 1 || count > 2 || !g_ascii_isxdigit(digits[0]) ||
        !g_ascii_isxdigit(digits[count - 1]))
        return false;
    *alpha =
        (uint8_t)(g_ascii_xdigit_value(digits[0]) << 4 | g_ascii_xdigit_value(digits[count - 1]));
    return true;
}

bool studio_color_string_parse(const char *text, StudioPixel *color)
{
    const char *suffix = text[0] == '#' ? NULL : strchr(text, '#');
    g_autofree char *start = suffix ? g_strndup(text, (gsize)(suffix - text)) : g_strdup(text);
    PangoColor wide;
    guint16 alpha;
    if (!pango_color_parse_with_alpha(&wide, &alpha, start))
        return false;
    *color = (StudioPixel){.r = (uint8_t)(wide.red >> 8),
                           .g = (uint8_t)(wide.green >> 8),
                           .b = (uint8_t)(wide.blue >> 8),
                           .a = (uint8_t)(alpha >> 8)};
    return !suffix || parse_alpha(suffix + 1, &color->a);
}
