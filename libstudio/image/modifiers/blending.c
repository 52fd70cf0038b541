#include "image/modifiers/blending-private.h"

/* Which of `from` pixels each of `to` shows. Unless each is repeated a whole number of times, the
 * first and last are pinned to the edges. Luanti adds the step up in floats, and so must this. */
static int *pick_nearest(int from, int to)
{
    const bool whole = to % from == 0;
    const float step = whole ? (float)from / (float)to : (float)(from - 1) / (float)MAX(to - 1, 1);
    float place = whole ? 0 : 0.5F;
    int *picks = g_new(int, to);
    for (int i = 0; i < to; i++) {
        picks[i] = MIN((int)place, from - 1);
        place += step;
    }
    return picks;
}

StudioImage *studio_blend_scale(const StudioImage *image, int width, int height)
{
    int *columns = pick_nearest(image->width, width);
    int *rows = pick_nearest(image->height, height);
    StudioImage *scaled = studio_image_new(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            studio_image_set(scaled, x, y, studio_image_get(image, columns[x], rows[y]));
    g_free(columns);
    g_free(rows);
    return scaled;
}

static uint8_t weigh(int below, int above, int alpha)
{
    return (uint8_t)((below * (UINT8_MAX - alpha) + above * alpha) / UINT8_MAX);
}

/* Between two see-through pixels this is not the usual "over": the lower one's alpha does not weigh
 * its colour, and the upper one's counts squared. */
static StudioPixel lay_pixel(StudioPixel below, StudioPixel above)
{
    if (above.a == 0)
        return below;
    if (below.a == 0)
        return above;
    const int gain = (UINT8_MAX - below.a) * above.a * above.a / (UINT8_MAX * UINT8_MAX);
    return (StudioPixel){.r = weigh(below.r, above.r, above.a),
                         .g = weigh(below.g, above.g, above.a),
                         .b = weigh(below.b, above.b, above.a),
                         .a = (uint8_t)(below.a + gain)};
}

void studio_blend_lay(StudioImage *image, const StudioImage *layer, int left, int top)
{
    for (int y = MAX(top, 0); y < MIN(top + layer->height, image->height); y++)
        for (int x = MAX(left, 0); x < MIN(left + layer->width, image->width); x++)
            studio_image_set(image, x, y,
                             lay_pixel(studio_image_get(image, x, y),
                                       studio_image_get(layer, x - left, y - top)));
}

StudioImage *studio_blend_match_sizes(StudioModifierStep *step, StudioImage *layer)
{
    if (studio_image_area(step->image) < studio_image_area(layer)) {
        if (!studio_modifier_afford(step, layer->width, layer->height))
            return NULL;
        studio_modifier_replace(step, studio_blend_scale(step->image, layer->width, layer->height));
    }
    const StudioImage *image = step->image;
    return image->width == layer->width && image->height == layer->height
               ? studio_image_ref(layer)
               : studio_blend_scale(layer, image->width, image->height);
}

bool studio_blend_cover(StudioModifierStep *step, StudioImage *layer)
{
    g_autoptr(StudioImage) matched = studio_blend_match_sizes(step, layer);
    if (matched)
        studio_blend_lay(step->image, matched, 0, 0);
    return matched != NULL;
}
