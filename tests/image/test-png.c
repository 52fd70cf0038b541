#include "support/support.h"

#include <png.h>

enum {
    SIDE = 8
};

typedef struct {
    int color_type, depth, interlace;
    double gamma; /* 0 for no gAMA chunk. */
    bool srgb;
} Variant;

/* One of the four greys that every depth from 2 bits up can hold exactly. */
static int grey_at(int x, int y)
{
    return (x * 3 + y) % 4;
}

static void append(png_structp png, png_bytep data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

static void fill_row(png_bytep row, int y, Variant variant, int channels)
{
    const bool indexed = variant.depth < 8 || variant.color_type == PNG_COLOR_TYPE_PALETTE;
    const int steps =
        variant.color_type == PNG_COLOR_TYPE_PALETTE ? 1 : ((1 << variant.depth) - 1) / 3;
    for (int x = 0; x < SIDE; x++) {
        for (int channel = 0; channel < channels; channel++) {
            const bool alpha = variant.color_type & PNG_COLOR_MASK_ALPHA && channel == channels - 1;
            *row++ = (png_byte)(alpha ? 255 : grey_at(x, y) * (indexed ? steps : 85));
            if (variant.depth == 16)
                *row++ = 0xfe; /* Rounding, and not cutting, would carry this into the high byte. */
        }
    }
}

static GBytes *write_variant(Variant variant, png_uint_32 claimed_width)
{
    static const png_color greys[] = {{0, 0, 0}, {85, 85, 85}, {170, 170, 170}, {255, 255, 255}};
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, NULL);
    png_set_IHDR(png, info, claimed_width, SIDE, variant.depth, variant.color_type,
                 variant.interlace, 0, 0);
    if (variant.color_type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, greys, G_N_ELEMENTS(greys));
    if (variant.gamma > 0)
        png_set_gAMA(png, info, variant.gamma);
    png_write_info(png, info);
    if (variant.srgb)
        png_write_chunk(png, (png_const_bytep) "sRGB", (png_const_bytep) "", 1);
    png_set_packing(png);

    png_bytep row = g_malloc0((size_t)claimed_width * 8);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (int y = 0; y < SIDE; y++) {
            fill_row(row, y, variant, png_get_channels(png, info));
            png_write_row(png, row);
        }
    }
    g_free(row);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

static StudioImage *decode_variant(Variant variant)
{
    g_autoptr(GBytes) file = write_variant(variant, SIDE);
    g_autoptr(GError) error = NULL;
    StudioImage *image = studio_png_decode(file, &error);
    g_assert_no_error(error);
    return image;
}

static void test_every_variant_gives_the_same_pixels(void)
{
    static const Variant variants[] = {
        {PNG_COLOR_TYPE_GRAY, 2},       {PNG_COLOR_TYPE_GRAY, 4},
        {PNG_COLOR_TYPE_GRAY, 8},       {PNG_COLOR_TYPE_GRAY, 16},
        {PNG_COLOR_TYPE_PALETTE, 2},    {PNG_COLOR_TYPE_PALETTE, 8},
        {PNG_COLOR_TYPE_GRAY_ALPHA, 8}, {PNG_COLOR_TYPE_GRAY_ALPHA, 16},
        {PNG_COLOR_TYPE_RGB, 8},        {PNG_COLOR_TYPE_RGB, 16},
        {PNG_COLOR_TYPE_RGB_ALPHA, 8},  {PNG_COLOR_TYPE_RGB_ALPHA, 16},
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(variants); i++) {
        Variant variant = variants[i / 2];
        variant.interlace = i % 2 ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE;
        g_autoptr(StudioImage) image = decode_variant(variant);
        for (int at = 0; at < SIDE * SIDE; at++) {
            const uint8_t grey = (uint8_t)(85 * grey_at(at % SIDE, at / SIDE));
            const StudioPixel expected = {grey, grey, grey, 255};
            g_assert_cmpmem(&image->pixels[at], 4, &expected, 4);
        }
    }
}

static void test_gamma_is_honoured_unless_srgb_overrides_it(void)
{
    g_autoptr(StudioImage) linear = decode_variant((Variant){PNG_COLOR_TYPE_RGB, 8, .gamma = 1});
    g_autoptr(StudioImage) usual =
        decode_variant((Variant){PNG_COLOR_TYPE_RGB, 8, .gamma = 0.45455});
    g_autoptr(StudioImage) overridden =
        decode_variant((Variant){PNG_COLOR_TYPE_RGB, 8, .gamma = 1, .srgb = true});
    g_assert_cmpint(studio_image_get(linear, 0, 1).r, ==, lround(255 * pow(85 / 255.0, 1 / 2.2)));
    g_assert_cmpint(studio_image_get(usual, 0, 1).r, ==, 85);
    g_assert_cmpint(studio_image_get(overridden, 0, 1).r, ==, 85);
}

static void test_a_file_cut_anywhere_is_called_truncated(void)
{
    g_autoptr(GBytes) whole = write_variant((Variant){PNG_COLOR_TYPE_RGB, 8}, SIDE);
    for (size_t size = 1; size < g_bytes_get_size(whole); size++) {
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, size);
        GError *error = NULL;
        g_assert_null(studio_png_decode(cut, &error));
        assert_error_says(&error, "truncated");
    }
}

static void test_other_files_are_refused(void)
{
    GError *error = NULL;
    g_autoptr(GBytes) gif = g_bytes_new_static("GIF89a and so on", 16);
    g_assert_null(studio_png_decode(gif, &error));
    assert_error_says(&error, "not a PNG");

    g_autoptr(GBytes) wide = write_variant((Variant){PNG_COLOR_TYPE_GRAY, 8}, 23001);
    g_assert_null(studio_png_decode(wide, &error));
    assert_error_says(&error, "23000 pixels a side");
}

static void test_random_images_survive_a_round_trip(void)
{
    for (int round = 0; round < 20; round++) {
        g_autoptr(StudioImage) image =
            studio_image_new(support_random(1, 40), support_random(1, 40));
        for (size_t i = 0; i < studio_image_area(image); i++) {
            image->pixels[i] = studio_pixel_from_rgb((uint32_t)support_random(0, 0xffffff));
            image->pixels[i].a = (uint8_t)(round % 2 ? 255 : support_random(0, 255));
        }
        g_autoptr(StudioImage) back = support_read_png(support_write_png("random.png", image));
        g_assert_cmpmem(back->pixels, 4 * studio_image_area(back), image->pixels,
                        4 * studio_image_area(image));
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(every_variant_gives_the_same_pixels);
    ADD_TEST(gamma_is_honoured_unless_srgb_overrides_it);
    ADD_TEST(a_file_cut_anywhere_is_called_truncated);
    ADD_TEST(other_files_are_refused);
    ADD_TEST(random_images_survive_a_round_trip);
    return g_test_run();
}
