/* Fire through the command line: inspect, files, review and the exports. */
#include "support/support.h"

static const uint32_t two_frames[] = {0x802000, 0xffe080};

static const char *write_fire(const char *name)
{
    g_autoptr(StudioImage) strip = support_strip(8, two_frames, G_N_ELEMENTS(two_frames));
    return support_write_png(name, strip);
}

static double luminance(uint32_t rgb)
{
    return 0.2126 * support_decode((rgb >> 16) / 255.0) +
           0.7152 * support_decode((rgb >> 8 & 0xff) / 255.0) +
           0.0722 * support_decode((rgb & 0xff) / 255.0);
}

static void test_inspect_measures_a_strip_that_is_named_like_fire(void)
{
    g_autoptr(JsonObject) result =
        support_succeed(CLI("inspect", write_fire("fire.png"), "--json"));
    g_assert_cmpfloat(json_object_get_double_member(result, "loop_seconds"), ==, 1);
    g_assert_cmpint(json_object_get_int_member(result, "flame_samples"), ==, 128);
    g_assert_cmpfloat_with_epsilon(json_object_get_double_member(result, "flame_heat_low"),
                                   luminance(two_frames[0]), 1e-5);
    g_assert_cmpfloat_with_epsilon(json_object_get_double_member(result, "flame_heat_high"),
                                   luminance(two_frames[1]), 1e-5);
    g_assert_cmpuint(json_array_get_length(json_object_get_array_member(result, "warnings")), ==,
                     0);
}

static void test_a_material_file_mentions_fire_only_when_it_is_used(void)
{
    const char *path = support_path("a.material.json");
    CLI_OK("export", "--format", "material", "--set", "lava.emission=2", "-o", path);
    g_autofree char *text = support_read_text(path);
    g_assert_null(strstr(text, "\"fire\""));
    g_assert_null(strstr(text, "\"flame"));

#define TUNED "--fire", write_fire("mine.png"), "--set", "flame.energy=0.5"
#define PICTURE "--scene", "portal", "--camera", "fire", "--size", "160x100", "-o"
    CLI_OK("export", "--format", "material", TUNED, "-o", path);
    CLI_OK("render", TUNED, PICTURE, support_path("direct.png"));
    CLI_OK("render", "--material", path, PICTURE, support_path("stored.png"));
    CLI_OK("render", PICTURE, support_path("built-in.png"));
    g_assert_cmpint(support_count_files_changed("direct.png", "stored.png"), ==, 0);
    g_assert_cmpint(support_count_files_changed("direct.png", "built-in.png"), >, 1000);
}

static void test_a_pack_gets_the_artists_fire_unchanged_and_no_other(void)
{
    const char *exported = "with/fire_basic_flame_animated.png";
    CLI_OK("export", TUNED, "--format", "pack", "-o", support_path("with"));
    g_assert_cmpint(support_count_files_changed("mine.png", exported), ==, 0);
    CLI_OK("export", "--format", "pack", "-o", support_path("without"));
    g_assert_false(
        g_file_test(support_path("without/fire_basic_flame_animated.png"), G_FILE_TEST_EXISTS));
}

/* One of the numbers that a Godot material gives a uniform. */
static double uniform_in(const char *folder, const char *file, const char *uniform, int index)
{
    g_autofree char *path = g_build_filename(support_path(folder), file, NULL);
    g_autofree char *text = support_read_text(path);
    g_autofree char *pattern =
        g_strdup_printf("shader_parameter/%s = (?:Vector\\d\\()?(?:[^,]+, ){%d}", uniform, index);
    g_auto(GStrv) halves = g_regex_split_simple(pattern, text, 0, 0);
    g_assert_cmpuint(g_strv_length(halves), ==, 2);
    return g_ascii_strtod(halves[1], NULL);
}

static void assert_uniforms(const char *folder)
{
    const double core_green = support_decode(support_decode(0xe0 / 255.0));
    const double tip_red = support_decode(support_decode(0x80 / 255.0));
    for (int halo = 0; halo < 2; halo++) {
        const char *file = halo ? "flame_glow.tres" : "flame.tres";
        g_assert_cmpfloat_with_epsilon(uniform_in(folder, file, "core_colour", 1), core_green,
                                       1e-4);
        g_assert_cmpfloat_with_epsilon(uniform_in(folder, file, "flame_energy", 0), 0.5, 1e-4);
    }
    g_assert_cmpfloat_with_epsilon(uniform_in(folder, "flame.tres", "tip_colour", 0), tip_red,
                                   1e-4);
    g_assert_cmpfloat_with_epsilon(uniform_in(folder, "flame.tres", "heat_range", 0),
                                   luminance(two_frames[0]), 1e-4);
    g_assert_cmpfloat_with_epsilon(uniform_in(folder, "flame.tres", "heat_range", 1), 0.9, 1e-4);
}

static void test_godot_materials_hold_the_ramp_and_the_sliders(void)
{
#define AT_LEVEL_14 TUNED, "--set", "game.profile=mineclonia", "--set", "flame.heat_high=0.9"
    CLI_OK("export", AT_LEVEL_14, "--format", "goanna", "-o", support_path("goanna"));
    assert_uniforms("goanna");
    CLI_OK("export", AT_LEVEL_14, "--format", "godot", "-o", support_path("godot"));
    assert_uniforms("godot/materials");
}

/* The ids of the fire's checks that did not pass, each with its verdict. */
static char *complaints(const char *option, const char *path)
{
    g_auto(SupportRun) run = CLI("review", option, path, "--json", "-o", support_path("report"));
    g_autoptr(JsonNode) result = json_from_string(run.out, NULL);
    g_autoptr(JsonNode) found = json_path_query("$.packs[0].checks[*]", result, NULL);
    JsonArray *checks = json_node_get_array(found);
    GString *list = g_string_new(NULL);
    int made = 0;
    for (guint i = 0; i < json_array_get_length(checks); i++) {
        JsonObject *check = json_array_get_object_element(checks, i);
        const char *id = json_object_get_string_member(check, "id");
        const char *verdict = json_object_get_string_member(check, "verdict");
        made += g_str_has_prefix(id, "fire-");
        if (g_str_has_prefix(id, "fire-") && !g_str_equal(verdict, "pass"))
            g_string_append_printf(list, "%s:%s ", id, verdict);
    }
    g_assert_cmpint(made, ==, 5);
    return g_strchomp(g_string_free(list, FALSE));
}

static void test_review_and_inspect_name_each_flaw(void)
{
    static const struct {
        uint32_t dark, bright;
        uint8_t dark_alpha, bright_alpha;
        int frames;
        const char *complaints, *warning;
    } cases[] = {
        /* clang-format off */
        {.dark = 0x802000, .bright = 0xffe080, .dark_alpha = 115, .bright_alpha = 255, .frames = 2,
         .complaints = "fire-ramp:advice", .warning = "very even"},
        {.dark = 0x802000, .bright = 0xffe080, .dark_alpha = 114, .bright_alpha = 255, .frames = 2,
         .complaints = "fire-ramp:advice fire-body:advice", .warning = "only the halo"},
        {.dark = 0x201008, .bright = 0xffe080, .dark_alpha = 255, .bright_alpha = 255, .frames = 2,
         .complaints = "fire-soot:advice", .warning = "nearly black"},
        {.frames = 1,
         .complaints = "fire-body:fail fire-speed:advice fire-ramp:advice", .warning = "invisible"},
        {.dark = 0x802000, .bright = 0xffe080, .dark_alpha = 255, .bright_alpha = 255, .frames = 61,
         .complaints = "fire-speed:advice", .warning = "Frames: 61"},
        {.dark = 0x802000, .bright = 0xffe080, .dark_alpha = 255, .bright_alpha = 255, .frames = 60,
         .complaints = "", .warning = "Frames: 60"},
        /* clang-format on */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StudioImage) strip = studio_image_new(8, 8 * cases[i].frames);
        for (size_t j = 0; j < studio_image_area(strip); j++) {
            strip->pixels[j] = studio_pixel_from_rgb(j % 2 ? cases[i].bright : cases[i].dark);
            strip->pixels[j].a = j % 2 ? cases[i].bright_alpha : cases[i].dark_alpha;
        }
        const char *path = support_write_png("flame.png", strip);
        g_autofree char *found = complaints("--fire", path);
        g_assert_cmpstr(found, ==, cases[i].complaints);
        g_auto(SupportRun) run = CLI("inspect", path);
        assert_contains(run.out, cases[i].warning);
    }
}

static void test_review_says_that_goanna_ignores_a_java_packs_fire(void)
{
    support_write_text("java/pack.mcmeta", "{\"pack\": {\"pack_format\": 15}}");
    write_fire("java/assets/minecraft/textures/block/fire_0.png");
    support_write_text("java/assets/minecraft/textures/block/fire_0.png.mcmeta",
                       "{\"animation\": {}}");
    g_autofree char *found = complaints("--pack", support_path("java"));
    g_assert_cmpstr(found, ==, "fire-strip:advice");
    write_fire("luanti/fire_basic_flame_animated.png");
    g_autofree char *none = complaints("--pack", support_path("luanti"));
    g_assert_cmpstr(none, ==, "");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(inspect_measures_a_strip_that_is_named_like_fire);
    ADD_TEST(a_material_file_mentions_fire_only_when_it_is_used);
    ADD_TEST(a_pack_gets_the_artists_fire_unchanged_and_no_other);
    ADD_TEST(godot_materials_hold_the_ramp_and_the_sliders);
    ADD_TEST(review_and_inspect_name_each_flaw);
    ADD_TEST(review_says_that_goanna_ignores_a_java_packs_fire);
    return g_test_run();
}
