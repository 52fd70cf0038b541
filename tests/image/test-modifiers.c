/* Texture modifiers, against values that were worked out by hand from Luanti's rules. */
#include "support/support.h"

#include "image/color-string.h"
#include "image/modifiers/compose.h"

/* An image is written as rows with "/" between them, and pixels as RRGGBBAA with spaces. */
static const char *const images[][2] = {
    {"solid", "c86432ff"},
    {"half", "0a14fa80"},
    {"thin", "64646440"},
    {"clear", "12345600"},
    {"pair", "c86432ff 12345600"},
    {"grid", "000001ff 000002ff 000003ff/000004ff 000005ff 000006ff"},
    {"four", "000001ff 000002ff/000003ff 000004ff"},
    {"tall", "000001ff/000002ff/000003ff/000004ff"},
    {"corner", "ff0000ff 00000000/00000000 00000000"},
};

static GHashTable *by_name;

static StudioImage *parse_image(const char *text)
{
    g_auto(GStrv) rows = g_strsplit(text, "/", -1);
    g_auto(GStrv) pixels = g_strsplit_set(text, "/ ", -1);
    const int height = (int)g_strv_length(rows);
    StudioImage *image = studio_image_new((int)g_strv_length(pixels) / height, height);
    for (size_t i = 0; pixels[i]; i++) {
        const guint64 rgba = g_ascii_strtoull(pixels[i], NULL, 16);
        image->pixels[i] = studio_pixel_from_rgb((uint32_t)(rgba >> 8));
        image->pixels[i].a = (uint8_t)rgba;
    }
    return image;
}

static char *format_image(const StudioImage *image)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < studio_image_area(image); i++) {
        const StudioPixel pixel = image->pixels[i];
        if (i > 0)
            g_string_append_c(text, i % (size_t)image->width ? ' ' : '/');
        g_string_append_printf(text, "%02x%02x%02x%02x", pixel.r, pixel.g, pixel.b, pixel.a);
    }
    return g_string_free(text, FALSE);
}

static StudioImage *find(const char *name, gpointer data G_GNUC_UNUSED)
{
    StudioImage *image = g_hash_table_lookup(by_name, name);
    g_assert_nonnull(image);
    return image;
}

static char *compose(const char *string)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StudioImage) image = studio_modifiers_compose(string, find, NULL, &error);
    g_assert_no_error(error);
    return format_image(image);
}

/* It also checks that no source image has been changed. */
static void check(const char *string, const char *expected)
{
    g_test_message("%s", string);
    g_autofree char *actual = compose(string);
    g_assert_cmpstr(actual, ==, expected);
    for (size_t i = 0; i < G_N_ELEMENTS(images); i++) {
        g_autofree char *source = format_image(find(images[i][0], NULL));
        g_assert_cmpstr(source, ==, images[i][1]);
    }
}

/* For images whose pixels are numbered in their blue: one digit a pixel. */
static void check_layout(const char *string, const char *expected)
{
    g_autoptr(GString) pixels = g_string_new(NULL);
    for (const char *digit = expected; *digit; digit++) {
        if (*digit != '/' && digit > expected)
            g_string_append_c(pixels, digit[-1] == '/' ? '/' : ' ');
        if (*digit != '/')
            g_string_append_printf(pixels, "00000%c%s", *digit, *digit == '0' ? "00" : "ff");
    }
    check(string, pixels->str);
}

static void check_refused(const char *string, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(studio_modifiers_compose(string, find, NULL, &error));
    assert_error_says(&error, cause);
}

static void test_overlaying(void)
{
    /* (200 × 127 + 10 × 128) / 255 = 104.6, and Luanti rounds down. */
    check("solid^half", "683b96ff");
    /* The alpha is 64 + ⌊191 × 128² / 255²⌋ = 112, where the usual "over" gives 160. */
    check("thin^half", "363baf70");
    check("clear^half", "0a14fa80");
    check("half^clear", "0a14fa80");
    check("half^solid", "c86432ff");
    check("^solid^^", "c86432ff");
    check("", "00000000");
}

static void test_the_smaller_image_is_scaled(void)
{
    check("solid^corner", "ff0000ff c86432ff/c86432ff c86432ff");
    check("four^solid", "c86432ff c86432ff/c86432ff c86432ff");
    /* With as many pixels, the upper one gives way. */
    check_layout("tall^four", "1/1/3/3");
}

static void test_brackets(void)
{
    check("solid^half^[multiply:#000", "000000ff");
    check("solid^(half^[multiply:#000)", "633118ff");
    check("((solid)^(half))", "683b96ff");
    /* A group is laid at its own size. */
    check("four^(solid)", "c86432ff 000002ff/000003ff 000004ff");
    check("solid^(corner)", "ff0000ff");
}

static void test_resize(void)
{
    check_layout("four^[resize:4x2", "1122/3344");
    /* Columns 0.5, 1.17, 1.83 and 2.5: the ends stay, and the middle repeats. */
    check_layout("grid^[resize:4x1", "1223");
    check_layout("tall^[resize:1x2", "1/4");
}

static void test_transform(void)
{
    static const char *const ways[][2] = {
        {"I", "123/456"},  {"R90", "36/25/14"},   {"R180", "654/321"}, {"R270", "41/52/63"},
        {"FX", "321/654"}, {"FXR90", "14/25/36"}, {"FY", "456/123"},   {"FYR90", "63/52/41"},
    };
    for (int a = 0; a < 8; a++) {
        g_autofree char *by_digit = g_strdup_printf("grid^[transform%d", a);
        g_autofree char *by_word = g_strconcat("grid^[transform", ways[a][0], NULL);
        g_autofree char *lower = g_ascii_strdown(by_word, -1);
        check_layout(by_digit, ways[a][1]);
        check_layout(by_word, ways[a][1]);
        check_layout(lower, ways[a][1]);
        for (int b = 0; b < 8; b++) {
            g_autofree char *joined = g_strdup_printf("%s%d", by_digit, b);
            g_autofree char *apart = g_strdup_printf("%s^[transform%d", by_digit, b);
            g_autofree char *expected = compose(apart);
            check(joined, expected);
        }
    }
}

static void test_cropping(void)
{
    check_layout("tall^[verticalframe:2:1", "3/4");
    check_layout("tall^[verticalframe:4:9", "4");
    check_layout("tall^[verticalframe:3:1", "2");
    check_layout("tall^[verticalframe:64:0", "1");
    check_layout("grid^[sheet:3x2:2,1", "6");
    check_layout("grid^[sheet:3x1:1,0", "2/5");
    check_refused("grid^[sheet:3x2:3,0", "outside");
    check_refused("grid^[sheet:0x0:0,0", "outside");
}

static void test_combine(void)
{
    check_layout("[combine:3x2:1,0=four", "012/034");
    check_layout("[combine:2x2:-2,-1=grid:1,0=tall:99,99=four", "61/02");
    check_layout("grid^[combine:9x9:2,1=four", "123/451");
    check_layout("[combine:2x1", "00");
}

static void test_escapes(void)
{
    check_layout("[combine:2x1:0,0=four\\^[transformFX", "21");
    check_layout("[combine:2x1:0,0=four^[transformFY", "12");
    check_layout("[combine:2x1:0,0=grid\\^[sheet\\:3x2\\:1,1:1,0=four", "51");
    check_layout("[combine:1x1:0,0=[combine\\:1x1\\:0,0=tall\\\\^[verticalframe\\\\:4\\\\:2", "3");
    check_layout("[combine:2x1:0,0=(four^[transformFY)", "34");
}

static void test_fill_and_low_part(void)
{
    check("[fill:2x1:#1234", "11223344 11223344");
    check_layout("grid^[fill:9x1:1,1:#000009", "123/499");
    check("solid^[fill:1x1:#0a14fa80", "683b96ff");
    check_refused("grid^[fill:1x1:3,0:red", "outside");
    check_layout("[lowpart:50:tall", "0/0/3/4");
    check_layout("[lowpart:30:tall", "0/0/3/4");
    check_layout("[lowpart:0:tall", "0/0/0/0");
    check_layout("grid^[lowpart:50:four", "123/346");
}

static void test_colorize(void)
{
    check("pair^[colorize:#0000ff", "0000ffff 12345600");
    check("half^[colorize:red", "ff0000ff");
    check("half^[colorize:red:alpha", "ff000080");
    /* A fifth of the way, alpha too: 128 + 127 / 5 = 153.4. */
    check("half^[colorize:red:51", "3b10c899");
    check("solid^[colorize:#00000033", "a05028d6");
    check("solid^[colorize:#00000033:255", "00000033");
    check("solid^[colorize:#00000033:alpha", "a05028d6");
    check("solid^[colorize:red:0", "c86432ff");
}

static void test_channels(void)
{
    check("half^[multiply:#ff8040", "0a0a3e80");
    check("half^[screen:#ff8000", "ff8afa80");
    check("half^[brighten", "8489fc80");
    check("half^[opacity:100", "0a14fa32");
    check("half^[opacity:999", "0a14fa80");
    check("clear^[noalpha", "123456ff");
    check("half^[invert:ga", "0aebfa7f");
    check_layout("tall^[makealpha:0,0,1^[makealpha:1,0,2^[verticalframe:4:1", "2");
    check("solid^[makealpha:200,100,50", "c8643200");
}

static void test_contrast(void)
{
    check("solid^[contrast:0", "c86432ff");
    check("solid^[contrast:0:127", "ffffffff");
    check("solid^[contrast:0:-127", "000000ff");
    /* The slope is tan 67.5° = 2.414 about 127.5, and tan 22.5° = 0.414. */
    check("solid^[contrast:64", "ff3d00ff");
    check("solid^[contrast:-64", "9e745fff");
}

static void test_blending_two_images(void)
{
    check("solid^[mask:half", "08043280");
    check("solid^[mask:corner", "c80000ff 00000000/00000000 00000000");
    /* Red is light: 255 − 2 × 55 × 245 / 255 = 149.3. Green is dark: 2 × 100 × 20 / 255 = 15.7. */
    check("solid^[overlay:half", "950f62ff");
    check("half^[hardlight:solid", "950f62ff");
    check("half^[overlay:solid", "0f0ff680");
}

static void test_hue_and_saturation(void)
{
    check("solid^[hsl:120", "32c864ff");
    check("solid^[hsl:-120", "6432c8ff");
    check("half^[hsl:0:-100", "82828280");
    check("solid^[hsl:0:300", "fa5300ff");
    check("solid^[hsl:0:0:-50", "643219ff");
    check("solid^[hsl:0:0:100", "ffffffff");
    check("thin^[hsl:90:500", "64646440");
    /* Grey 100 at half saturation swings 50 each way. */
    check("thin^[colorizehsl:120", "329632ff");
    check("thin^[colorizehsl:240:100:-50", "000064ff");
}

static void test_no_change_of_hue_keeps_any_color(void)
{
    for (int i = 0; i < 2000; i++) {
        g_autofree char *color = g_strdup_printf("%06x80", support_random(0, 0xffffff));
        g_autofree char *string = g_strdup_printf("[fill:1x1:#%s^[hsl:0", color);
        g_autofree char *same = compose(string);
        g_assert_cmpstr(same, ==, color);
    }
}

static void test_png(void)
{
    g_autoptr(GBytes) file = studio_png_encode(find("corner", NULL));
    g_autofree char *text = g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    g_autofree char *string = g_strconcat("solid^[png:", text, NULL);
    check(string, "ff0000ff c86432ff/c86432ff c86432ff");
    check(string + strlen("solid^"), "ff0000ff 00000000/00000000 00000000");
    check_refused("[png:AAAA", "");
}

static void test_color_strings(void)
{
    /* CSS's values, of which the first four differ from X11's. */
    static const char *const colors[][2] = {
        {"green", "008000ff"},  {"grey", "808080ff"},      {"purple", "800080ff"},
        {"maroon", "800000ff"}, {"lime", "00ff00ff"},      {"silver", "c0c0c0ff"},
        {"brown", "a52a2aff"},  {"LightBlue", "add8e6ff"}, {"pink#8", "ffc0cb88"},
        {"red#1f", "ff00001f"}, {"#aBc", "aabbccff"},      {"#01020304", "01020304"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(colors); i++) {
        g_autofree char *string = g_strconcat("[fill:1x1:", colors[i][0], NULL);
        check(string, colors[i][1]);
    }
    STUDIO_EACH (char, wrong,
                 STUDIO_LIST(char, "", "#", "#12", "#12345", "#ggg", "red#", "red#123", "lava"))
        g_assert_false(studio_color_string_parse(wrong, &(StudioPixel){0}));
}

static void test_mistakes_are_named(void)
{
    check_refused("solid^[sparkle:3", "[sparkle is not");
    check_refused("[brighten", "[brighten needs an image");
    check_refused("solid^[multiply:lava", "“lava” is not a colour");
    check_refused("(solid^half", "brackets");
    check_refused("solid)^(half", "brackets");
    check_refused("solid^[resize:0x4", "0×4");
    check_refused("[combine:-1x4", "0×4");
}

static char *repeat(const char *start, const char *part, int count)
{
    GString *string = g_string_new(start);
    for (int i = 0; i < count; i++)
        g_string_append(string, part);
    return g_string_free(string, FALSE);
}

static void test_limits(void)
{
    g_autofree char *open = repeat("", "(", STUDIO_MODIFIER_MAX_DEPTH);
    g_autofree char *close = repeat("solid", ")", STUDIO_MODIFIER_MAX_DEPTH);
    g_autofree char *deepest = g_strconcat(open, close, NULL);
    g_autofree char *deeper = g_strconcat("(", deepest, ")", NULL);
    check(deepest, "c86432ff");
    check_refused(deeper, "16 deep");

    g_autofree char *longest = repeat("solid", "^solid", STUDIO_MODIFIER_MAX_STEPS - 1);
    g_autofree char *longer = g_strconcat(longest, "^solid", NULL);
    check(longest, "c86432ff");
    check_refused(longer, "1024 images and modifiers");
    g_autofree char *endless = repeat("solid", "^", STUDIO_MODIFIER_MAX_LENGTH);
    check_refused(endless, "65535 bytes");

    check_refused("solid^[resize:8192x4097", "32 megapixels");
    check_refused("[combine:23001x1", "23000 pixels");
    check_refused("[fill:99999999999x99999999999:red", "32 megapixels");
    g_autofree char *laborious = repeat("[combine:8192x4096", "^[combine:1x1", 8);
    check_refused(laborious, "256 megapixels");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < G_N_ELEMENTS(images); i++)
        g_hash_table_insert(by_name, (gpointer)images[i][0], parse_image(images[i][1]));
    ADD_TEST(overlaying);
    ADD_TEST(the_smaller_image_is_scaled);
    ADD_TEST(brackets);
    ADD_TEST(resize);
    ADD_TEST(transform);
    ADD_TEST(cropping);
    ADD_TEST(combine);
    ADD_TEST(escapes);
    ADD_TEST(fill_and_low_part);
    ADD_TEST(colorize);
    ADD_TEST(channels);
    ADD_TEST(contrast);
    ADD_TEST(blending_two_images);
    ADD_TEST(hue_and_saturation);
    ADD_TEST(no_change_of_hue_keeps_any_color);
    ADD_TEST(png);
    ADD_TEST(color_strings);
    ADD_TEST(mistakes_are_named);
    ADD_TEST(limits);
    return g_test_run();
}
