#include "support/support.h"

#define RGB_ORDER "\"frametime\": 2, \"frames\": [2, {\"index\": 0, \"time\": 6}, 1]"

static const uint32_t red_green_blue[] = {0xff0000, 0x00ff00, 0x0000ff};

static StudioArtwork *load(const StudioImage *image, const char *sidecar)
{
    if (sidecar)
        support_write_text("lava.png.mcmeta", sidecar);
    g_autoptr(GError) error = NULL;
    StudioArtwork *artwork = studio_artwork_load(support_write_png("lava.png", image), &error);
    g_assert_no_error(error);
    return artwork;
}

static uint32_t color_at(const StudioArtwork *artwork, double seconds)
{
    g_autoptr(StudioImage) thumbnail =
        studio_artwork_picture(artwork, studio_artwork_moment(artwork, 3, seconds), 5, 5);
    g_assert_cmphex(support_rgb_at(thumbnail, 0, 0), ==, support_rgb_at(thumbnail, 4, 4));
    return support_rgb_at(thumbnail, 2, 2);
}

static void test_frames_play_in_the_listed_order_for_their_own_times(void)
{
    static const char *const spellings[] = {
        "{\"animation\": {" RGB_ORDER "}}",
        "\xef\xbb\xbf{\"animation\":\r\n{" RGB_ORDER "}}\r\n",
        "{\"animation\": {" RGB_ORDER ",},\n}",
        "{\"note\": \"a, ] and\na \\\" }\", \"animation\": {" RGB_ORDER "}} }\nby me",
        "{\"animation\": {\"frametime\": 2.0, \"frames\": [2.0, {\"index\": 0, \"time\": 6}, 1, "
        "9,]}}",
    };
    g_autoptr(StudioImage) strip = support_strip(16, red_green_blue, 3);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(StudioArtwork) artwork = load(strip, spellings[i]);
        g_assert_cmpstr(artwork->sidecar_problem, ==, NULL);
        g_assert_cmpfloat(studio_animation_seconds(artwork->animation), ==, 0.5);
        g_assert_cmphex(color_at(artwork, 0.05), ==, 0x0000ff);
        g_assert_cmphex(color_at(artwork, 0.25), ==, 0xff0000);
        g_assert_cmphex(color_at(artwork, 0.45), ==, 0x00ff00);
        g_assert_cmphex(color_at(artwork, 0.55), ==, 0x0000ff);
        g_assert_cmphex(color_at(artwork, -0.05), ==, 0x00ff00);
    }
}

static void test_interpolation_gives_mid_grey_and_survives_saving(void)
{
    g_autoptr(StudioImage) strip = support_strip(16, (const uint32_t[]){0, 0xffffff}, 2);
    g_autoptr(StudioArtwork) artwork =
        load(strip, "{\"animation\": {\"frametime\": 10, \"interpolate\": true}}");
    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_textures_hold(&material->textures, &studio_lava_role, artwork);
    g_assert_true(studio_material_save(material, support_path("a.material.json"), NULL));
    g_autoptr(StudioMaterial) reopened =
        studio_material_load(support_path("a.material.json"), NULL);
    g_assert_cmphex(color_at(artwork, 0.25), ==, 0x808080);
    g_assert_cmphex(color_at(studio_material_get_artwork(reopened, &studio_lava_role), 0.25), ==,
                    0x808080);
}

static void test_a_stated_height_cuts_the_frames_and_the_thumbnail(void)
{
    g_autoptr(StudioImage) image = studio_image_new(16, 32);
    for (size_t i = 0; i < studio_image_area(image); i++)
        image->pixels[i] = studio_pixel_from_rgb((uint32_t)(i / 16 / 8 + 1));
    g_autoptr(StudioArtwork) artwork = load(image, "{\"animation\": {\"height\": 8}}");
    g_assert_cmpint(artwork->frame_count, ==, 4);
    g_assert_cmpint(artwork->first_frame->width, ==, 16);
    g_assert_cmpint(artwork->first_frame->height, ==, 8);
    g_assert_cmphex(color_at(artwork, 0.1), ==, 3);
}

static void test_a_row_of_frames_is_read_and_told_to_be_a_column(void)
{
    g_autoptr(StudioImage) image = studio_image_new(4096, 16);
    for (size_t i = 0; i < studio_image_area(image); i++)
        image->pixels[i] = studio_pixel_from_rgb((uint32_t)(i % 4096 / 16));
    g_autoptr(StudioArtwork) artwork = load(image, NULL);
    g_auto(GStrv) warnings = studio_artwork_warnings(artwork);
    g_assert_cmpint(artwork->frame_count, ==, 256);
    g_assert_cmphex(support_rgb_at(artwork->strip, 15, 200 * 16 + 15), ==, 200);
    g_assert_nonnull(strstr(warnings[0], "stacked vertically"));
}

static void test_any_grid_is_numbered_row_by_row(void)
{
    for (int round = 0; round < 20; round++) {
        const int width = support_random(1, 5);
        const int height = support_random(1, 5);
        const int columns = support_random(1, 4);
        const int rows = support_random(1, 4);
        g_autoptr(StudioImage) image = studio_image_new(width * columns, height * rows);
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++)
                studio_image_set(
                    image, x, y,
                    studio_pixel_from_rgb((uint32_t)(y / height * columns + x / width)));
        g_autofree char *sidecar =
            g_strdup_printf("{\"animation\": {\"width\": %d, \"height\": %d}}", width, height);
        g_autoptr(StudioArtwork) artwork = load(image, sidecar);
        for (int frame = 0; frame < columns * rows; frame++)
            g_assert_cmpint(color_at(artwork, frame / 20.0), ==, frame);
    }
}

static void test_a_bad_sidecar_is_named_and_the_art_loads(void)
{
    static const char *const cases[][2] = {
        {"{\n\"animation\" {}}", "lava.png.mcmeta: The JSON breaks at line 2"},
        {"{\"animation\": {\"frametime\": 0}}", "“frametime” must be a whole number"},
        {"{\"animation\": {\"frames\": [\"1\"]}}", "frames[0]: “index” must be"},
        {"{\"animation\": {\"height\": 7}}", "no whole number of 16×7 frames"},
        {"", "holds no JSON object"},
    };
    g_autoptr(StudioImage) strip = support_strip(16, red_green_blue, 3);
    const char *path = support_write_png("lava.png", strip);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        support_write_text("lava.png.mcmeta", cases[i][0]);
        g_autoptr(StudioLibrary) library = support_open_strip(path);
        const StudioArtwork *artwork = studio_library_get(library, studio_lava_role.key)->artwork;
        g_auto(GStrv) warnings = studio_artwork_warnings(artwork);
        g_assert_cmpint(artwork->frame_count, ==, 3);
        g_assert_null(artwork->animation);
        assert_contains(warnings[0], cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(frames_play_in_the_listed_order_for_their_own_times);
    ADD_TEST(interpolation_gives_mid_grey_and_survives_saving);
    ADD_TEST(a_stated_height_cuts_the_frames_and_the_thumbnail);
    ADD_TEST(a_row_of_frames_is_read_and_told_to_be_a_column);
    ADD_TEST(any_grid_is_numbered_row_by_row);
    ADD_TEST(a_bad_sidecar_is_named_and_the_art_loads);
    return g_test_run();
}
