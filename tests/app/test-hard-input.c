/* Input that is past a limit, hostile, or only saved in an unusual way, through the
 * command line. */
#include "base/zip-private.h"
#include "image/embedded-limit-private.h"
#include "support/support.h"

#include <unistd.h>
#include <zlib.h>

#define LAVA "default_lava_source_animated.png"
#define MATERIAL_START "{\"format\": \"scoria-material\", \"version\": 1"
#define SCENE_START "{\"format\": \"scoria-scene\", \"version\": 1"

/* The system ends the program if it takes ten seconds of processor time or 400 MB. A sanitizer
 * needs far more address space than that. */
#ifdef __SANITIZE_ADDRESS__
#define CAPPED(...) RUN("prlimit", "--cpu=30", g_getenv("SCORIA_CLI"), __VA_ARGS__)
#else
#define CAPPED(...)                                                                                \
    RUN("prlimit", "--cpu=10", "--data=400000000", g_getenv("SCORIA_CLI"), __VA_ARGS__)
#endif

static void assert_scene_refused(const char *path, const char *cause)
{
    support_assert_refused(CAPPED("slice", "--scene", path, "--y", "0"), 1, cause);
}

static const char *write_repeated(const char *name, const char *start, const char *piece, int count)
{
    g_autoptr(GString) text = g_string_new(start);
    for (int i = 0; i < count; i++)
        g_string_append(text, piece);
    return support_write_text(name, text->str);
}

static void test_an_image_past_the_limit_is_refused_unread(void)
{
    enum {
        HEADER = 12,
        HEADER_SIZE = 17
    };
    gsize size;
    g_autofree char *png = NULL;
    g_assert_true(g_file_get_contents(support_write_tile("a.png", 0), &png, &size, NULL));
    const guint32 sides[] = {GUINT32_TO_BE(16385), GUINT32_TO_BE(16384)};
    memcpy(png + HEADER + 4, sides, sizeof sides);
    const guint32 sum = GUINT32_TO_BE((guint32)crc32(0, (const Bytef *)png + HEADER, HEADER_SIZE));
    memcpy(png + HEADER + HEADER_SIZE, &sum, sizeof sum);
    support_assert_refused(CAPPED("inspect", support_write("a.png", png, size)), 1,
                           "256 megapixels");

    static const uint8_t tga[32] = {0, 0, 10, [12] = 0xff, 0xff, 0xff, 0xff, 32};
    support_assert_refused(CAPPED("inspect", support_write("a.tga", tga, sizeof tga)), 1,
                           "256 megapixels");
    g_assert_cmpint(truncate(support_path("a.png"), (off_t)513 << 20), ==, 0);
    support_assert_refused(CAPPED("inspect", support_path("a.png")), 1, "larger than 512 MB");
}

/* An "artwork" object with a flat square PNG. Zeros after its end stand in for detail. */
static char *flat_artwork(int side, size_t padding)
{
    g_autoptr(StudioImage) image = studio_image_new(side, side);
    g_autoptr(GByteArray) png = g_bytes_unref_to_array(studio_png_encode(image));
    for (size_t i = 0; i < padding; i++)
        g_byte_array_append(png, &(const guint8){0}, 1);
    g_autofree char *encoded = g_base64_encode(png->data, png->len);
    return g_strdup_printf("{\"name\": \"a.png\", \"png\": \"%s\"}", encoded);
}

/* `rest` is further members, each after a comma. */
static const char *write_textured_scene(const char *artwork, int blocks, const char *rest)
{
    g_autoptr(GString) text =
        g_string_new(SCENE_START ", \"min\": [0,0,0], \"max\": [1,1,1], \"blocks\": [");
    for (int id = 1; id <= blocks; id++)
        g_string_append_printf(text, "%s{\"id\": %d, \"name\": \"a:b%d\", \"texture\": %s}",
                               id > 1 ? "," : "", id, id, artwork);
    g_string_append_printf(text, "]%s}", rest);
    return support_write_text("a.scene.json", text->str);
}

static void test_a_small_file_cannot_hold_gigabytes_of_images(void)
{
    g_autofree char *flat = flat_artwork(4096, 0);
    assert_scene_refused(write_textured_scene(flat, 64, ""),
                         "1024 megapixels together; the limit for a file of this size is 320");

    g_autofree char *material =
        g_strdup_printf(", \"material\": " MATERIAL_START ", \"artwork\": {\"lava\": %s}}", flat);
    assert_scene_refused(write_textured_scene(flat, 20, material), "336 megapixels together");

    g_autofree char *vast = flat_artwork(8448, 0);
    g_autoptr(GString) roles =
        g_string_new(MATERIAL_START ", \"artwork\": {\"lava\": @, \"lava_flowing\": @, "
                                    "\"lava_mask\": @, \"nether\": @, \"end\": @}}");
    g_string_replace(roles, "@", vast, 0);
    support_assert_refused(CAPPED("export", "--material", support_write_text("a.json", roles->str),
                                  "--format", "pack", "-o", support_path("out")),
                           1, "341 megapixels together");
}

static void test_a_large_file_may_hold_more_images(void)
{
    g_autofree char *sparse = flat_artwork(4096, 500000);
    assert_scene_refused(write_textured_scene(sparse, 21, ""), "336 megapixels together");
    g_autofree char *detailed = flat_artwork(4096, 1 << 20);
    g_autoptr(GBytes) file = studio_file_read(write_textured_scene(detailed, 21, ""), NULL);
    g_autoptr(JsonObject) scene = studio_json_parse(file, NULL);
    g_assert_true(studio_embedded_images_check(scene, NULL));
}

static void test_a_scene_past_the_limit_is_refused_unread(void)
{
    assert_scene_refused(support_write_text("a.scene.json", SCENE_START
                                            ", \"min\": [0,0,0], \"max\": [512,255,511]}"),
                         "512×256×512");
    static const char schematic[] = "MTSM\0\2\xff\xff\xff\xff\xff\xff\0\0";
    assert_scene_refused(support_write("a.mts", schematic, sizeof schematic), "512×256×512");
    const char *cameras = write_repeated(
        "b.scene.json", SCENE_START ", \"min\": [0,0,0], \"max\": [1,1,1], \"cameras\": [", "{},",
        1001);
    g_autofree char *start = support_read_text(cameras);
    assert_scene_refused(write_repeated("b.scene.json", start, "{}]}", 1), "1000 cameras");
}

static void test_json_cannot_be_too_deep_or_too_wide(void)
{
    assert_scene_refused(write_repeated("a.json", "{\"a\":", "[", 1000000), "deeper than 32");
    assert_scene_refused(write_repeated("a.json", "{/* \" */ \"a\":", "[", 1000000),
                         "deeper than 32");
    assert_scene_refused(write_repeated("a.json", "{'\"': ", "[", 1000000),
                         "outside double quotes");
    assert_scene_refused(write_repeated("a.json", "{\"a\": [", "0,", 20000000),
                         "more than 1000000 values");
}

/* Found by fuzzing: the parser read the last of several values, and lost the others' memory. */
static void test_json_is_one_object_and_nothing_else(void)
{
    assert_scene_refused(support_write_text("a.json", "1" MATERIAL_START "}"),
                         "holds no JSON object");
    assert_scene_refused(support_write_text("a.json", "''" MATERIAL_START "}"),
                         "holds no JSON object");
    assert_scene_refused(write_repeated("a.json", "", MATERIAL_START "}", 2),
                         "goes on after its end");
}

/* Each file has a name that ends in its number. A few hold a byte each; many are empty. */
static GBytes *zip_of(const char *before, int count)
{
    g_autoptr(GTree) files = g_tree_new_full((GCompareDataFunc)(GCallback)strcmp, NULL, g_free,
                                             (GDestroyNotify)g_bytes_unref);
    for (int i = 0; i < count; i++)
        g_tree_insert(files, g_strdup_printf("%s%d", before, i), g_bytes_new("x", count < 100));
    return studio_zip_encode(files, NULL);
}

/* Scoria writes no such name, so it is put over a harmless one of its length. */
static GBytes *zip_with_name(const char *name)
{
    const size_t length = strlen(name);
    g_autofree char *harmless = g_strnfill(length, 'q');
    gsize size;
    char *data = g_bytes_unref_to_data(zip_of(harmless, 1), &size);
    for (size_t i = 0; i + length < size; i++)
        if (memcmp(data + i, harmless, length) == 0)
            memcpy(data + i, name, length);
    return g_bytes_new_take(data, size);
}

static void assert_zip_refused(GBytes *taken, const char *cause)
{
    g_autoptr(GBytes) zip = taken;
    const char *path = support_write("a.zip", g_bytes_get_data(zip, NULL), g_bytes_get_size(zip));
    support_assert_refused(CAPPED("inspect", path), 1, cause);
}

static void test_a_zip_past_a_limit_or_leading_out_is_refused(void)
{
    assert_zip_refused(zip_of(".git/", 200001), "more than 200000 files");
    assert_zip_refused(zip_with_name("a/../../b"), "leads out of the zip");
    assert_zip_refused(zip_with_name("a/b\\..\\..\\..\\c"), "leads out of the zip");
    assert_zip_refused(zip_with_name("/b"), "leads out of the zip");

    g_assert_null(zip_of("a\\..\\..\\b", 1));

    gsize size;
    char *data = g_bytes_unref_to_data(zip_of("a", 3), &size);
    const size_t unpacked_size_offset = 24;
    for (size_t i = 0; i + unpacked_size_offset + 4 < size; i++)
        if (memcmp(data + i, "PK\1\2", 4) == 0)
            data[i + unpacked_size_offset + 3] = (char)0xf0;
        else if (memcmp(data + i, "PK\3\4", 4) == 0)
            data[i + unpacked_size_offset + 1] = (char)0xf0;
    assert_zip_refused(g_bytes_new_take(data, size), "unpacks to more than 8192 MB");
}

static void test_overrides_cannot_pile_up(void)
{
    write_repeated("pack/a/override.txt", "", "a b c\n", 500000);
    g_assert_null(support_succeed(CAPPED("inspect", support_path("pack"))));
    write_repeated("pack/b/override.txt", "", "a b c\n", 500000);
    support_assert_refused(CAPPED("inspect", support_path("pack")), 1,
                           "b/override.txt: The file is larger than 4 MB");
}

static void make_link(const char *name, const char *target)
{
    g_assert_cmpint(symlink(target, support_path(name)), ==, 0);
}

/* Twenty folders that all link to each other have more paths than could ever be walked. */
static void test_a_maze_of_links_is_walked_once(void)
{
    for (int i = 0; i < 20; i++) {
        g_autofree char *file = g_strdup_printf("pack/%d/%s", i, i == 7 ? LAVA : "other.png");
        support_write_tile(file, 0xff8000);
        for (int j = 0; j < 20; j++) {
            g_autofree char *name = g_strdup_printf("pack/%d/to%d", i, j);
            g_autofree char *target = g_strdup_printf("../%d", j);
            make_link(name, target);
        }
    }
    make_link("pack/itself", "itself");
    make_link("pack/everything", "/");
    g_autoptr(JsonObject) result =
        support_succeed(CAPPED("inspect", support_path("pack"), "--json"));
    g_assert_cmpstr(
        json_object_get_string_member(json_object_get_object_member(result, "lava"), "path"), ==,
        "7/" LAVA);
}

static void assert_no_secret_in(const char *folder)
{
    g_auto(SupportRun) search = RUN("grep", "-r", "-i", "secret", support_path(folder));
    g_assert_cmpstr(search.out, ==, "");
    g_assert_cmpint(search.status, ==, 1);
}

static void test_links_pull_nothing_from_outside_into_an_export(void)
{
    support_write_text("home/key", "name = secret");
    support_write_tile("pack/" LAVA, 0xff8000);
    support_write_text("pack/art/notes.txt", "mine");
    make_link("pack/LICENSE", "../home/key");
    make_link("pack/texture_pack.conf", "../home/key");
    make_link("pack/home", "../home");
    make_link("pack/up", "..");
    make_link("pack/alias.txt", "art/notes.txt");
    g_auto(SupportRun) run = CLI("export", "--pack", support_path("pack"), "--format", "pack", "-o",
                                 support_path("out"));
    g_assert_cmpint(run.status, ==, 0);
    assert_contains(run.err, "were not copied: 3, starting with LICENSE");
    assert_no_secret_in("out");
    support_assert_same_file("out/alias.txt", "pack/art/notes.txt");
}

static void test_a_path_in_a_material_is_only_a_name(void)
{
    support_write_text("secret.png", "secret");
    g_autoptr(StudioImage) tile = studio_image_new_filled(4, 4, 0xff8000);
    g_autoptr(GBytes) png = studio_png_encode(tile);
    g_autofree char *encoded = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_autofree char *text = g_strdup_printf(
        MATERIAL_START
        ", \"artwork\": {\"lava\": {\"name\": \"../../escaped.png\", \"png\": \"%s\"}}}",
        encoded);
    const char *material = support_write_text("in/a.material.json", text);
    support_write_text("top/deep/keep", "");
    STUDIO_EACH (StudioExporter, format, studio_exporters()) {
        g_autofree char *name = g_strconcat("top/deep/", format->name, format->file_suffix, NULL);
        CLI_OK("export", "--material", material, "--format", format->name, "-o",
               support_path(name));
    }
    g_auto(SupportRun) listing =
        RUN("env", "-C", support_path("."), "find", ".", "-maxdepth", "3", "-name", "escaped*");
    g_assert_cmpstr(listing.out, ==, "");
    assert_no_secret_in("top");

    g_autofree char *linking = g_strdup_printf(
        MATERIAL_START ", \"artwork\": {\"lava\": {\"name\": \"a\", \"png\": \"%s\"}}}",
        support_path("secret.png"));
    support_assert_refused(CLI("export", "--material", support_write_text("in/b.json", linking),
                               "--format", "pack", "-o", support_path("b")),
                           1, "not a PNG");
}

static void test_a_mark_crlf_comments_and_accents_change_nothing(void)
{
    CLI_OK("simulate", "--scene", "slope", "--lava",
           support_write_tile("brûlée/écume.png", 0xff8000), "--ticks", "0", "-o",
           support_path("clean.scene.json"));
    g_autofree char *clean = support_read_text(support_path("clean.scene.json"));
    assert_contains(clean, "écume.png");
    g_autoptr(GString) text = g_string_new(clean);
    g_string_replace(text, "\n", "\r\n", 0);
    g_string_replace(text, "\"look\"", "// it's \"mine\" [\r\n /* { */ \"look\"", 1);
    g_string_prepend(text, STUDIO_BYTE_ORDER_MARK);
    CLI_OK("simulate", "--scene", support_write_text("日本語 é/Szene ä", text->str), "--ticks", "0",
           "-o", support_path("日本語 é/again.scene.json"));
    support_assert_same_file("clean.scene.json", "日本語 é/again.scene.json");
    assert_scene_refused(support_write("wide.json", "\xff\xfe{\0}\0", 6), "not UTF-8");
}

static void test_an_override_from_windows_is_followed(void)
{
    support_write_tile("pack/mine.png", 0xff8000);
    support_write_text("pack/override.txt",
                       STUDIO_BYTE_ORDER_MARK "# Mine\r\ndefault:lava_source all mine.png\r\n");
    g_autoptr(JsonObject) result = support_succeed(CLI("inspect", support_path("pack"), "--json"));
    g_assert_cmpstr(
        json_object_get_string_member(json_object_get_object_member(result, "lava"), "path"), ==,
        "mine.png");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(an_image_past_the_limit_is_refused_unread);
    ADD_TEST(a_small_file_cannot_hold_gigabytes_of_images);
    ADD_TEST(a_large_file_may_hold_more_images);
    ADD_TEST(a_scene_past_the_limit_is_refused_unread);
    ADD_TEST(json_cannot_be_too_deep_or_too_wide);
    ADD_TEST(json_is_one_object_and_nothing_else);
    ADD_TEST(a_zip_past_a_limit_or_leading_out_is_refused);
    ADD_TEST(overrides_cannot_pile_up);
    ADD_TEST(a_maze_of_links_is_walked_once);
    ADD_TEST(links_pull_nothing_from_outside_into_an_export);
    ADD_TEST(a_path_in_a_material_is_only_a_name);
    ADD_TEST(a_mark_crlf_comments_and_accents_change_nothing);
    ADD_TEST(an_override_from_windows_is_followed);
    return g_test_run();
}
