#include "support/support.h"

static StudioArtwork *blank_strip(int width, int height)
{
    g_autoptr(StudioImage) image = studio_image_new_filled(width, height, 0xc04000);
    return support_artwork(image);
}

/* Columns of grey, from `from` up in steps. */
static StudioImage *ramp(int width, int from, int step)
{
    StudioImage *image = studio_image_new(width, width);
    for (int i = 0; i < width * width; i++)
        image->pixels[i] = studio_pixel_from_rgb((uint32_t)(from + step * (i % width)) * 0x010101);
    return image;
}

static double decoded(int byte)
{
    return pow((byte / 255.0 + 0.055) / 1.055, 2.4);
}

static void test_frames_are_cut_as_luanti_cuts_them(void)
{
    static const int cases[][4] = {
        {16, 16, 1, 16},  {16, 128, 8, 16}, {16, 70, 4, 17},
        {48, 256, 5, 51}, {40, 16, 1, 16},  {16, 31, 1, 31},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StudioArtwork) artwork = blank_strip(cases[i][0], cases[i][1]);
        g_assert_cmpint(artwork->frame_count, ==, cases[i][2]);
        g_assert_cmpint(artwork->first_frame->width, ==, cases[i][0]);
        g_assert_cmpint(artwork->first_frame->height, ==, cases[i][3]);
    }
}

static void test_an_uneven_strip_is_told_what_height_to_be(void)
{
    g_autoptr(StudioArtwork) artwork = blank_strip(16, 70);
    g_auto(GStrv) warnings = studio_role_list_warnings(&studio_lava_role, artwork);
    g_assert_nonnull(strstr(warnings[0], "64 or 80"));
}

static void test_frames_last_whole_milliseconds(void)
{
    /* 1.25 s over 8 frames is 156.25 ms, cut to 156: the loop comes round 2 ms early. */
    g_autoptr(StudioArtwork) artwork = blank_strip(4, 32);
    g_assert_cmpint(studio_artwork_frame_at(artwork, 1.25, 0.155), ==, 0);
    g_assert_cmpint(studio_artwork_frame_at(artwork, 1.25, 0.1561), ==, 1);
    g_assert_cmpint(studio_artwork_frame_at(artwork, 1.25, 1.249), ==, 0);
    g_assert_cmpint(studio_artwork_frame_at(artwork, 1.25, -0.1), ==, 7);
}

static void test_the_crust_range_is_the_20th_to_80th_percentile(void)
{
    /* Of 256 sorted samples these are elements 51 and 204, in columns 3 and 12. */
    g_autoptr(StudioImage) image = ramp(16, 20, 10);
    const StudioCrust crust = studio_crust_measure(image);
    g_assert_cmpfloat_with_epsilon(crust.low, decoded(50), 1e-5);
    g_assert_cmpfloat_with_epsilon(crust.high, decoded(140), 1e-5);
    g_assert_cmpfloat(crust.strength, ==, 1);
}

static void test_even_or_bright_art_has_no_crust(void)
{
    g_autoptr(StudioImage) even = ramp(16, 60, 0);
    g_autoptr(StudioImage) bright = ramp(16, 180, 5);
    const StudioCrust crust = studio_crust_measure(even);
    g_assert_cmpfloat(crust.strength, ==, 0);
    g_assert_cmpfloat_with_epsilon(crust.high - crust.low, 0.015, 1e-6);
    g_assert_cmpfloat(studio_crust_measure(bright).strength, ==, 0);
}

static void test_lamps_take_the_hue_of_what_is_not_transparent(void)
{
    g_autoptr(StudioImage) image = studio_image_new_filled(16, 16, 0x0000ff);
    for (size_t i = 0; i < studio_image_area(image); i++)
        image->pixels[i].a = 0;
    g_autoptr(StudioArtwork) clear = support_artwork(image);
    g_assert_cmpfloat_with_epsilon(studio_artwork_lamp_color(clear).z, 0.18, 1e-6);

    studio_image_set(image, 3, 3, (StudioPixel){128, 64, 0, 255});
    g_autoptr(StudioArtwork) dotted = support_artwork(image);
    const vec3s color = studio_artwork_lamp_color(dotted);
    g_assert_cmpfloat_with_epsilon(color.x, 1, 1e-6);
    g_assert_cmpfloat_with_epsilon(color.y, 0.7 * 0.5 + 0.3 * 0.85, 1e-6);
    g_assert_cmpfloat_with_epsilon(color.z, 0.3 * 0.6, 1e-6);
}

static void test_a_strip_with_more_frames_than_the_servers_loses_width(void)
{
    g_autoptr(StudioArtwork) artwork = blank_strip(128, 128 * 16);
    const StudioArtwork *reduced = studio_goanna_reduce(artwork, 8, 8);
    const StudioArtwork *kept = studio_goanna_reduce(artwork, 16, 8);
    g_assert_cmpint(reduced->first_frame->width, ==, 64);
    g_assert_cmpint(reduced->frame_count, ==, 16);
    g_assert_true(kept == artwork);
}

static void test_reduction_weights_colour_by_alpha(void)
{
    g_autoptr(StudioImage) image = studio_image_new(2, 1);
    studio_image_set(image, 0, 0, (StudioPixel){200, 0, 0, 150});
    studio_image_set(image, 1, 0, (StudioPixel){0, 200, 0, 50});
    g_autoptr(StudioImage) small = studio_image_shrink(image, 1, 1);
    const StudioPixel expected = {150, 50, 0, 100};
    g_assert_cmpmem(small->pixels, 4, &expected, 4);
}

static void test_thin_cracks_leave_the_range_inside_the_rock_and_that_is_said(void)
{
    g_autoptr(StudioImage) image = ramp(16, 20, 3);
    for (int i = 0; i < 2 * 16; i++)
        image->pixels[i] = studio_pixel_from_rgb(0xffa020);
    g_autoptr(StudioArtwork) artwork = support_artwork(image);
    g_auto(GStrv) warnings = studio_role_list_warnings(&studio_lava_role, artwork);
    g_assert_cmpfloat(studio_artwork_crust(artwork).high, <, decoded(20 + 3 * 15));
    assert_contains(warnings[0], "under a fifth");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(frames_are_cut_as_luanti_cuts_them);
    ADD_TEST(an_uneven_strip_is_told_what_height_to_be);
    ADD_TEST(frames_last_whole_milliseconds);
    ADD_TEST(the_crust_range_is_the_20th_to_80th_percentile);
    ADD_TEST(even_or_bright_art_has_no_crust);
    ADD_TEST(lamps_take_the_hue_of_what_is_not_transparent);
    ADD_TEST(a_strip_with_more_frames_than_the_servers_loses_width);
    ADD_TEST(reduction_weights_colour_by_alpha);
    ADD_TEST(thin_cracks_leave_the_range_inside_the_rock_and_that_is_said);
    return g_test_run();
}
