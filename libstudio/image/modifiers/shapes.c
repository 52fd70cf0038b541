/* The modifiers that move pixels about: they scale, turn or crop the image. */
#include "base/error.h"
#include "config.h"
#include "image/modifiers/blending-private.h"

#include <glib/gi18n-lib.h>

static bool resize(StudioModifierStep *step)
{
    int width;
    int height;
    studio_modifier_read_size(step, &width, &height);
    if (!studio_modifier_afford(step, width, height))
        return false;
    studio_modifier_replace(step, studio_blend_scale(step->image, width, height));
    return true;
}

/* Cuts the image into a grid, and keeps one cell. */
static bool keep_cell(StudioModifierStep *step, int columns, int rows, int column, int row)
{
    const int width = MAX(step->image->width / columns, 1);
    const int height = MAX(step->image->height / rows, 1);
    StudioImage *cell = studio_image_new(width, height);
    const StudioArea area = {
        .left = column * width, .top = row * height, .width = width, .height = height};
    if (area.left < step->image->width && area.top < step->image->height)
        studio_image_copy_area(cell, 0, 0, step->image, area);
    studio_modifier_replace(step, cell);
    return true;
}

static bool vertical_frame(StudioModifierStep *step)
{
    const int count = studio_modifier_read_int(step, ':', 1, G_MAXINT);
    const int index = studio_modifier_read_int(step, ':', -1, count - 1);
    return keep_cell(step, 1, count, 0, index < 0 ? count - 1 : index);
}

static bool sheet(StudioModifierStep *step)
{
    int columns;
    int rows;
    studio_modifier_read_size(step, &columns, &rows);
    const int column = studio_modifier_read_int(step, ',', -1, G_MAXINT);
    const int row = studio_modifier_read_int(step, ':', -1, G_MAXINT);
    if (MIN(column, row) < 0 || column >= columns || row >= rows)
        return studio_fail(step->error, STUDIO_ERROR_INVALID, _("%d,%d is outside the image"),
                           column, row);
    return keep_cell(step, columns, rows, column, row);
}

/* One of the eight ways to lay a square: perhaps mirrored left to right, then turned. */
typedef struct {
    bool mirrored;
    int turns; /* Quarter turns, anticlockwise. */
} Placing;

/* Reads a digit or a name, in any case. Returns false at anything else. */
static bool read_placing(StudioModifierStep *step, Placing *placing)
{
    static const char *const names[] = {"I", "R90", "R180", "R270", "FX", NULL, "FY", NULL};
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
        const bool by_name =
            names[i] && g_ascii_strncasecmp(step->arguments, names[i], strlen(names[i])) == 0;
        if (by_name || step->arguments[0] == '0' + i) {
            step->arguments += by_name ? strlen(names[i]) : 1;
            *placing = (Placing){.mirrored = i >= 4, .turns = i % 4};
            return true;
        }
    }
    return false;
}

static bool transform(StudioModifierStep *step)
{
    Placing total = {0};
    for (Placing next; read_placing(step, &next);) {
        /* Seen in a mirror, the turns so far go the other way. */
        total.turns = (next.turns + (next.mirrored ? 4 - total.turns : total.turns)) % 4;
        total.mirrored ^= next.mirrored;
    }
    const StudioImage *image = step->image;
    const bool sideways = total.turns % 2 == 1;
    const bool flips_x = (total.turns == 1 || total.turns == 2) != total.mirrored;
    const bool flips_y = total.turns >= 2;
    StudioImage *turned = studio_image_new(sideways ? image->height : image->width,
                                           sideways ? image->width : image->height);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const StudioPixel pixel = studio_image_get(image, flips_x ? image->width - 1 - x : x,
                                                       flips_y ? image->height - 1 - y : y);
            studio_image_set(turned, sideways ? y : x, sideways ? x : y, pixel);
        }
    }
    studio_modifier_replace(step, turned);
    return true;
}

const StudioModifier studio_resize_modifier = {.keyword = "resize:", .apply = resize};
const StudioModifier studio_sheet_modifier = {.keyword = "sheet:", .apply = sheet};
const StudioModifier studio_transform_modifier = {.keyword = "transform", .apply = transform};
const StudioModifier studio_verticalframe_modifier = {.keyword = "verticalframe:",
                                                      .apply = vertical_frame};
