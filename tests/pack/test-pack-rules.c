/* How each kind of pack is read, as the command line tells it. */
#include "support/support.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define LAVA "default_lava_source_animated.png"
#define STILL "assets/minecraft/textures/block/lava_still.png"
#define ANIMATED "{\"animation\": {}}"

/* Red, green and blue frames. */
static const char *write_strip(const char *name)
{
    g_autoptr(StudioImage) strip =
        support_strip(16, (const uint32_t[]){0xff0000, 0x00ff00, 0x0000ff}, 3);
    return support_write_png(name, strip);
}

static JsonObject *inspect(const char *name)
{
    return support_succeed(CLI("inspect", support_path(name), "--json"));
}

static JsonObject *lava_of(JsonObject *pack)
{
    JsonObject *lava = json_object_get_object_member(pack, "lava");
    g_assert_nonnull(lava);
    return lava;
}

/* With a NULL `warning`, there is to be none on the file; those on its crust do not count. */
static void assert_lava(const char *name, const char *path, double seconds, const char *warning)
{
    g_autoptr(JsonObject) pack = inspect(name);
    JsonObject *lava = lava_of(pack);
    g_assert_cmpstr(json_object_get_string_member(lava, "path"), ==, path);
    g_assert_cmpfloat_with_epsilon(json_object_get_double_member(lava, "loop_seconds"), seconds,
                                   1e-6);
    g_autofree char *warnings = json_to_string(json_object_get_member(lava, "warnings"), FALSE);
    if (warning)
        assert_contains(warnings, warning);
    else
        g_assert_false(g_regex_match_simple("Minecraft|mcmeta|json|override", warnings, 0, 0));
}

static void assert_review_fails(const char *name, const char *advice)
{
    g_auto(SupportRun) run =
        CLI("review", support_path(name), "--json", "-o", support_path("report"));
    assert_contains(run.out, advice);
    g_assert_cmpint(run.status, !=, 0);
}

static void test_lava_is_found_by_the_shape_of_its_name(void)
{
    static const struct {
        const char *name, *beside;
        bool is_lava;
    } cases[] = {
        {"rocks_lava_source_animated", "rocks_lava", true},
        {"deep_blue_lava_animated", "a", true},
        {"lava_source", "a", true},
        {"rocks_lava", "rocks_lava_flow", true},
        {"rocks_lava", "a", false},
        {"rocks_lava_source_animated_n", "a", false},
        {"rocks_lava_crust_animated", "a", false},
        {"food_baklava_source", "a", false},
        {"bucket_lava_source", "a", false},
        {"default_lava_source", "a", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *folder = g_strdup_printf("pack%zu", i);
        g_autofree char *file = g_strdup_printf("%s/%s.png", folder, cases[i].name);
        g_autofree char *other = g_strdup_printf("%s/%s.png", folder, cases[i].beside);
        write_strip(file);
        write_strip(other);
        g_autoptr(JsonObject) pack = inspect(folder);
        g_assert_cmpint(!json_object_get_null_member(pack, "lava"), ==, cases[i].is_lava);
        if (cases[i].is_lava)
            assert_lava(folder, strchr(file, '/') + 1, 3, NULL);
    }
}

static void test_every_lava_is_listed_with_its_flowing_strip(void)
{
    static const char *const pairs[][3] = {
        {LAVA, "default_lava_flowing_animated.png", "mineclonia"},
        {"mcl_core_lava_source_animation.png", NULL, "voxelibre"},
        {"a_lava_source.png", "a_lava_flowing.png", NULL},
        {"b_lava_animated.png", "b_lava_flow_animated.png", NULL},
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(pairs); i++) {
        g_autofree char *file = g_build_filename("pack", pairs[i / 2][i % 2], NULL);
        if (pairs[i / 2][i % 2])
            write_strip(file);
    }
    g_autoptr(JsonObject) pack = inspect("pack");
    JsonArray *lavas = json_object_get_array_member(pack, "lavas");
    g_assert_cmpuint(json_array_get_length(lavas), ==, G_N_ELEMENTS(pairs));
    for (guint i = 0; i < G_N_ELEMENTS(pairs); i++) {
        JsonObject *lava = json_array_get_object_element(lavas, i);
        g_assert_cmpstr(json_object_get_string_member(lava, "source"), ==, pairs[i][0]);
        g_assert_cmpstr(json_object_get_string_member(lava, "flowing"), ==, pairs[i][1]);
        g_assert_cmpstr(json_object_get_string_member(lava, "game"), ==, pairs[i][2]);
    }
}

static void test_a_lava_under_its_own_name_gets_its_own_flowing_strip(void)
{
    write_strip("pack/a_lava_flowing.png");
    write_strip("pack/b_lava_source.png");
    write_strip("pack/b_lava_flowing.png");
    g_autoptr(StudioLibrary) library = support_open_pack(support_path("pack"));
    g_assert_cmpstr(studio_library_get(library, studio_lava_flowing_role.key)->path, ==,
                    "b_lava_flowing.png");
}

static void test_javas_textures_are_found_with_no_assets_folder(void)
{
    write_strip("pack/textures/blocks/lava_still.png");
    support_write_text("pack/textures/blocks/lava_still.png.mcmeta", ANIMATED);
    assert_lava("pack", "textures/blocks/lava_still.png", 0.15, NULL);
    support_write_text("pack/texture_pack.conf", "");
    assert_lava("pack", "textures/blocks/lava_still.png", 3, "no Luanti game loads");
}

static void test_overlays_apply_as_for_the_newest_version(void)
{
#define OVERLAYS(entries)                                                                          \
    "{\"pack\": {\"pack_format\": 15}, \"overlays\": {\"entries\": [" entries "]}}"
#define FOR(folder, range) "{\"directory\": \"" folder "\", " range "}"
    static const char *const cases[][3] = {
        {OVERLAYS(FOR("a", "\"formats\": [18, 99]")), "a/" STILL},
        {OVERLAYS(FOR("b", "\"formats\": 40") "," FOR("a", "\"formats\": [18, 39]")), "b/" STILL},
        {OVERLAYS(FOR("b", "\"formats\": [20, 40]") "," FOR(
             "a", "\"formats\": {\"min_inclusive\": 18, \"max_inclusive\": 40}")),
         "a/" STILL},
        {OVERLAYS(FOR("b", "\"min_format\": 70, \"max_format\": [75, 1]")), "b/" STILL},
        {OVERLAYS(FOR("a", "\"formats\": [1, 14]")), STILL},
        {OVERLAYS(FOR("a", "\"formats\": 18") "," FOR("empty", "\"formats\": 19")), STILL},
        {OVERLAYS(FOR("a", "\"formats\": \"new\"")), STILL, "pack.mcmeta: entries[0]"},
    };
    write_strip("pack/" STILL);
    write_strip("pack/a/" STILL); /* With no sidecar, so it takes the topmost under it. */
    write_strip("pack/b/" STILL);
    support_write_text("pack/" STILL ".mcmeta", ANIMATED);
    support_write_text("pack/b/" STILL ".mcmeta", "{\"animation\": {\"frametime\": 2}}");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        support_write_text("pack/pack.mcmeta", cases[i][0]);
        assert_lava("pack", cases[i][1], strstr(cases[i][0], "\"b\"") ? 0.3 : 0.15, cases[i][2]);
    }
}

static void test_a_sidecar_in_a_luanti_pack_is_ignored_with_a_note(void)
{
    write_strip("pack/" LAVA);
    support_write_text("pack/" LAVA ".mcmeta", ANIMATED);
    assert_lava("pack", LAVA, 3, "is ignored");
}

static void test_review_fails_what_minecraft_will_not_animate_or_load(void)
{
    const char *path = write_strip("pack/" STILL);
    support_write_text("pack/pack.mcmeta", "{}");
    assert_review_fails("pack", "Minecraft will not animate");

    g_autoptr(GdkPixbuf) strip = gdk_pixbuf_new_from_file(path, NULL);
    g_assert_true(gdk_pixbuf_save(strip, path, "jpeg", NULL, NULL));
    support_write_text("pack/" STILL ".mcmeta", ANIMATED);
    assert_review_fails("pack", "Minecraft will not load");
}

static void test_only_a_java_pack_is_forgiven_a_wrong_checksum(void)
{
    const gsize in_header_checksum = 30;
    gsize size;
    g_autofree char *png = NULL;
    g_assert_true(g_file_get_contents(write_strip("good.png"), &png, &size, NULL));
    png[in_header_checksum] ^= 1;
    support_write("java/" STILL, png, size);
    support_write_text("java/" STILL ".mcmeta", ANIMATED);
    assert_lava("java", STILL, 0.15, "Luanti would refuse");
    support_write("luanti/" LAVA, png, size);
    support_assert_refused(CLI("inspect", support_path("luanti")), 1, "CRC error");

    g_autoptr(StudioLibrary) library = support_open_pack(support_path("java"));
    GBytes *mended = studio_library_get(library, studio_lava_role.key)->artwork->png;
    png[in_header_checksum] ^= 1;
    g_assert_cmpmem(g_bytes_get_data(mended, NULL), g_bytes_get_size(mended), png, size);
}

static void test_a_bedrock_pack_is_timed_by_its_flipbooks(void)
{
#define FLIPBOOKS "pack/textures/flipbook_textures.json"
    write_strip("pack/textures/blocks/lava_still.png");
    write_strip("pack/textures/mine.png");
    support_write_text("pack/manifest.json",
                       "{\"header\": {\"name\": \"Ember\"}, \"modules\": []}");
    assert_lava("pack", "textures/blocks/lava_still.png", 3, NULL);
    support_write_text(FLIPBOOKS, STUDIO_BYTE_ORDER_MARK
                       "// Mine\r\n[{\"flipbook_texture\": "
                       "\"textures/blocks/lava_still\", \"ticks_per_frame\": 4},]");
    assert_lava("pack", "textures/blocks/lava_still.png", 0.6, NULL);
    support_write_text(FLIPBOOKS, "[{\"flipbook_texture\": \"textures/mine\", \"atlas_tile\": "
                                  "\"still_lava\", \"frames\": [0, 1, 2, 1, 1]}]");
    support_zip(support_path("pack"), true);
    assert_lava("pack.zip", "textures/mine.png", 0.25, NULL);
    support_write_text(FLIPBOOKS, "[{\"flipbook_texture\":\n oops}]");
    assert_lava("pack", "textures/blocks/lava_still.png", 3, "flipbook_textures.json: The JSON");

    g_autoptr(JsonObject) pack = inspect("pack.zip");
    g_assert_cmpstr(json_object_get_string_member(pack, "kind"), ==, "bedrock");
    g_assert_cmpstr(json_object_get_string_member(pack, "title"), ==, "Ember");
}

static void test_a_broken_bedrock_manifest_is_named(void)
{
    write_strip("pack/textures/blocks/lava_still.png");
    support_write_text("pack/manifest.json", "{\"header\": ");
    assert_lava("pack", "textures/blocks/lava_still.png", 3, "manifest.json: The JSON");
}

/* The files end with their headers, so only one that is decoded is called truncated. */
static void test_images_past_the_budget_of_a_pack_are_not_decoded(void)
{
    static const char jpeg[] = "\xff\xd8\xff\xc0\x00\x11\x08\x3e\x80\x3e\x80";
    support_write("pack/" LAVA, jpeg, sizeof jpeg);
    support_write("pack/default_stone.png", jpeg, sizeof jpeg);
    write_strip("pack/default_wood.png");
    g_autoptr(StudioLibrary) library = support_open_pack(support_path("pack"));
    studio_library_read(library, studio_known_textures());
    assert_contains(studio_library_get(library, studio_lava_role.key)->problem, "truncated");
    assert_contains(studio_library_get(library, "stone")->problem, "limit of 320 megapixels");
    g_assert_nonnull(studio_library_get(library, "wood")->artwork);
}

static void test_another_manifest_leaves_a_luanti_pack_as_it_is(void)
{
    write_strip("pack/" LAVA);
    support_write_text("pack/manifest.json", "{\"name\": \"Mine\"}");
    g_autoptr(JsonObject) pack = inspect("pack");
    g_assert_cmpstr(json_object_get_string_member(pack, "kind"), ==, "textures");
}

/* The zip program would mend the names, so they are changed in what it wrote. */
static void test_zip_names_in_code_page_437_and_with_backslashes_are_read(void)
{
    write_strip("pack/Pack@=sub@=" LAVA);
    write_strip("pack/Pack@=other.png");
    gsize size;
    g_autofree char *zip = NULL;
    g_assert_true(g_file_get_contents(support_zip(support_path("pack"), false), &zip, &size, NULL));
    for (gsize i = 0; i + 5 < size; i++) {
        if (memcmp(zip + i, "ack@=", 5) == 0 || memcmp(zip + i, "sub@=", 5) == 0) {
            zip[i + 3] = '\x82';
            zip[i + 4] = '\\';
        }
    }
    support_write("windows.zip", zip, size);
    assert_lava("windows.zip", "subé/" LAVA, 3, NULL);
}

static void test_an_exported_zip_has_only_utf8_names(void)
{
    write_strip("pack/" LAVA);
    support_write_text("pack/cr\x82"
                       "dits.txt",
                       "Me");
    g_auto(SupportRun) export = CLI("export", "--pack", support_path("pack"), "--format", "pack",
                                    "-o", support_path("out.zip"));
    g_assert_cmpint(export.status, ==, 0);
    gsize size;
    g_autofree char *zip = NULL;
    g_assert_true(g_file_get_contents(support_path("out.zip"), &zip, &size, NULL));
    int found = 0;
    for (gsize i = 0; i + strlen("crédits.txt") < size; i++)
        found += memcmp(zip + i, "crédits.txt", strlen("crédits.txt")) == 0;
    g_assert_cmpint(found, ==, 2); /* In the entry, and in the directory. */
}

static void test_a_subfolders_override_beats_its_parents(void)
{
    write_strip("pack/root.png");
    write_strip("pack/addon.png");
    support_write_text("pack/override.txt", "default:lava_source all root.png");
    support_write_text("pack/addon/override.txt", "default:lava_source all addon.png");
    assert_lava("pack", "addon.png", 3, "override.txt gives");
    support_zip(support_path("pack"), false);
    assert_lava("pack.zip", "addon.png", 3, "override.txt gives");
}

static void test_overrides_with_lone_carriage_returns_are_one_line_as_in_luanti(void)
{
    write_strip("pack/" LAVA);
    write_strip("pack/mine.png");
    support_write_text("pack/override.txt", "# Mine\rdefault:lava_source all mine.png\r");
    assert_lava("pack", LAVA, 3, "carriage return");
}

static void test_thin_frames_that_would_fill_memory_are_refused(void)
{
    static const char *const layouts[] = {"{\"animation\": {\"height\": 1}}",
                                          "{\"animation\": {\"width\": 1}}"};
    g_autoptr(StudioImage) image = studio_image_new_filled(1024, 1024, 0xff8000);
    const char *path = support_write_png("lava.png", image);
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        support_write_text("lava.png.mcmeta", layouts[i]);
        support_assert_refused(CLI("inspect", path), 1, "256 megapixels");
        support_assert_refused(
            CLI("export", "--lava", path, "--format", "pack", "-o", support_path("out")), 1,
            "256 megapixels");
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(lava_is_found_by_the_shape_of_its_name);
    ADD_TEST(every_lava_is_listed_with_its_flowing_strip);
    ADD_TEST(a_lava_under_its_own_name_gets_its_own_flowing_strip);
    ADD_TEST(javas_textures_are_found_with_no_assets_folder);
    ADD_TEST(overlays_apply_as_for_the_newest_version);
    ADD_TEST(a_sidecar_in_a_luanti_pack_is_ignored_with_a_note);
    ADD_TEST(review_fails_what_minecraft_will_not_animate_or_load);
    ADD_TEST(only_a_java_pack_is_forgiven_a_wrong_checksum);
    ADD_TEST(a_bedrock_pack_is_timed_by_its_flipbooks);
    ADD_TEST(a_broken_bedrock_manifest_is_named);
    ADD_TEST(images_past_the_budget_of_a_pack_are_not_decoded);
    ADD_TEST(another_manifest_leaves_a_luanti_pack_as_it_is);
    ADD_TEST(zip_names_in_code_page_437_and_with_backslashes_are_read);
    ADD_TEST(an_exported_zip_has_only_utf8_names);
    ADD_TEST(a_subfolders_override_beats_its_parents);
    ADD_TEST(overrides_with_lone_carriage_returns_are_one_line_as_in_luanti);
    ADD_TEST(thin_frames_that_would_fill_memory_are_refused);
    return g_test_run();
}
