/* libFuzzer's way into texture modifiers. The input is a tile's string, in which every name leads
 * to a small image. What is composed is also cut into frames. */
#include "image/modifiers/compose.h"
#include "pack/tile-frames.h"

enum {
    IMAGES = 4,
};

static StudioImage *find(const char *name, gpointer images)
{
    return ((StudioImage **)images)[strlen(name) % IMAGES];
}

static StudioImage *paint(int width, int height)
{
    StudioImage *image = studio_image_new(width, height);
    for (size_t i = 0; i < studio_image_area(image); i++)
        image->pixels[i] = (StudioPixel){.r = (uint8_t)(i * 37),
                                         .g = (uint8_t)(i * 91),
                                         .b = (uint8_t)i,
                                         .a = (uint8_t)(i * 85)};
    return image;
}

/* Sides of thousands of pixels only slow the search. Larger ones are refused at once. */
static bool is_slow(const char *string)
{
    return g_regex_match_simple("(?<!\\d)\\d{4,5}x|x\\s*\\+?0*\\d{4,5}(?!\\d)", string, G_REGEX_RAW,
                                0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static StudioImage *images[IMAGES];
    for (int i = 0; i < IMAGES && !images[IMAGES - 1]; i++)
        images[i] = paint(1 + 5 * i % 7, 1 + 3 * i);
    g_autofree char *string = g_strchomp(g_strndup(size ? (const char *)data : "", size));
    if (is_slow(string))
        return 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(StudioImage) image = studio_modifiers_compose(string, find, images, &error);
    g_assert_true(!image != !error);
    for (StudioTileAnimationType type = 0; image && type <= STUDIO_TILE_SHEET; type++) {
        const StudioTileAnimation animation = {
            .type = type, .width = (int)(size % 5), .height = (int)(size % 7)};
        studio_artwork_unref(studio_tile_cut_frames(image, &animation, NULL));
    }
    return 0;
}
