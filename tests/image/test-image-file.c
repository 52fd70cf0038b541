#include "support/support.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Uncompressed true colour, 1×2, bottom row first: blue, green, red, alpha. */
static const uint8_t tga[] = {0, 0, 2, 0,  0, 0, 0, 0, 0,   0, 0, 0, 1,
                              0, 2, 0, 32, 8, 1, 2, 3, 128, 4, 5, 6, 255};

static GBytes *orange_jpeg(void)
{
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 64, 256);
    gdk_pixbuf_fill(pixbuf, 0xe06010ff);
    char *data;
    gsize size;
    g_assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, "jpeg", NULL, NULL));
    return g_bytes_new_take(data, size);
}

static void test_a_tga_loads_with_its_alpha_and_travels_as_a_png(void)
{
    g_autoptr(StudioArtwork) artwork =
        studio_artwork_load(support_write("a.TGA", tga, sizeof tga), NULL);
    g_autoptr(StudioImage) embedded = studio_png_decode(artwork->png, NULL);
    const StudioPixel expected[] = {{6, 5, 4, 255}, {3, 2, 1, 128}};
    g_assert_cmpmem(embedded->pixels, sizeof expected, expected, sizeof expected);
    g_assert_cmpint(artwork->frame_count, ==, 2);
}

static void test_a_jpeg_loads_whatever_it_is_called(void)
{
    g_autoptr(GBytes) jpeg = orange_jpeg();
    g_autoptr(StudioArtwork) artwork = studio_artwork_decode("lava.png", jpeg, NULL, NULL);
    g_assert_cmpint(artwork->frame_count, ==, 4);
    g_assert_cmpfloat(glms_vec3_distance(support_mean_color(artwork->strip, 0, 0, 64, 256),
                                         studio_vec3(0xe0, 0x60, 0x10)),
                      <, 4);
}

static void test_a_file_cut_anywhere_is_refused(void)
{
    g_autoptr(GBytes) jpeg = orange_jpeg();
    g_autoptr(GBytes) targa = g_bytes_new_static(tga, sizeof tga);
    for (int round = 0; round < 60; round++) {
        GBytes *whole = round % 2 ? jpeg : targa;
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(
            whole, 0, (gsize)support_random(0, (int)g_bytes_get_size(whole) - 1));
        g_autoptr(GError) error = NULL;
        g_assert_null(studio_image_decode(round % 2 ? "a.jpg" : "a.tga", cut, &error));
        g_assert_nonnull(error);
    }
}

static void test_a_huge_size_is_refused_from_the_header(void)
{
    uint8_t huge[sizeof tga];
    memcpy(huge, tga, sizeof tga);
    huge[13] = huge[15] = 0x75;
    GError *error = NULL;
    g_assert_null(studio_artwork_load(support_write("a.tga", huge, sizeof huge), &error));
    assert_error_says(&error, "23000 pixels a side");
}

/* No loader is given the file, as it ends with its header. A comment holds a false one. */
static void test_a_huge_jpeg_is_refused_from_its_header(void)
{
    static const char jpeg[] = "\xff\xd8\xff\xfe\x00\x0b\xff\xc0\x00\x11\x08\x00\x01\x00\x01"
                               "\xff\xff\xc2\x00\x11\x08\x4e\x20\x52\x08";
    support_assert_refused(CLI("inspect", support_write("a.jpg", jpeg, sizeof jpeg)), 1,
                           "The image is 21000×20000");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_tga_loads_with_its_alpha_and_travels_as_a_png);
    ADD_TEST(a_jpeg_loads_whatever_it_is_called);
    ADD_TEST(a_file_cut_anywhere_is_refused);
    ADD_TEST(a_huge_size_is_refused_from_the_header);
    ADD_TEST(a_huge_jpeg_is_refused_from_its_header);
    return g_test_run();
}
