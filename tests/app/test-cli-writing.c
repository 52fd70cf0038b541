/* What the commands may replace, and what they leave when they are stopped. */
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define LAVA "default_lava_source_animated.png"
#define PACK_LAVA "pk/default_lava_source_animated.png"
#define TINY "--size", "16x12"
#define FRAMES(seconds) "record", TINY, "--fps", "5", "--seconds", seconds

/* Runs in the test's folder, so that paths can be short. */
#define HERE(...) RUN("env", "-C", support_path(""), __VA_ARGS__)
#define SCORIA(...) HERE(g_getenv("SCORIA_CLI"), __VA_ARGS__)
#define SCORIA_OK(...) g_assert_null(support_succeed(SCORIA(__VA_ARGS__)))
#define SHELL(line) g_assert_null(support_succeed(HERE("sh", "-ec", line)))

/* Every name under the folder, and every file's checksum. */
static char *survey(const char *folder)
{
    g_auto(SupportRun) run =
        HERE("sh", "-c", "{ find \"$0\"; find \"$0\" -type f -exec sha1sum {} +; } | sort", folder);
    return g_strdup(run.out);
}

static void assert_unchanged(const char *folder, const char *before)
{
    g_autofree char *after = survey(folder);
    g_assert_cmpstr(after, ==, before);
}

#define REFUSED(status, cause, ...)                                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *all = survey(".");                                                        \
        support_assert_refused(SCORIA(__VA_ARGS__), status, cause);                                \
        assert_unchanged(".", all);                                                                \
    }                                                                                              \
    G_STMT_END

static void assert_holds(const char *folder, const char *lines)
{
    g_auto(SupportRun) run = HERE("ls", "-A", folder);
    g_assert_cmpstr(run.out, ==, lines);
}

static void write_frames(const char *folder, int count)
{
    for (int i = 1; i <= count; i++) {
        g_autofree char *name = g_strdup_printf("%s/frame-%04d.png", folder, i);
        support_write_tile(name, 0x800000U + (uint32_t)i);
    }
}

static void write_pack(void)
{
    support_write_tile(PACK_LAVA, 0xff4000);
    support_write_tile("pk/items/apple.png", 0x00ff00);
    support_write_text("pk/texture_pack.conf", "title = Mine\n");
}

static void test_an_export_never_deletes_and_asks_about_a_folder_in_use(void)
{
    write_pack();
    SHELL("cp -r pk mine; mkdir notes; echo mine >notes/todo.txt");
    REFUSED(1, "mine: The folder already holds " LAVA, "export", "--pack", "pk", "--format", "pack",
            "-o", "mine");
    REFUSED(1, "todo.txt", "export", "--format", "goanna", "-o", "notes");

    SCORIA_OK("export", "--pack", "pk", "--format", "pack", "-o", "out");
    SHELL("cp -r out first");
    REFUSED(1, "out: An earlier export left", "export", "--format", "goanna", "-o", "out");
    SCORIA_OK("export", "--format", "goanna", "-o", "out", "--replace");
    SHELL("test -f out/lava.tres; cmp first/" LAVA " out/" LAVA "; diff -r pk/items out/items");
}

static void test_an_export_asks_about_its_own_leftovers_but_not_about_added_files(void)
{
    write_pack();
    SCORIA_OK("export", "--pack", "pk", "--format", "pack", "-o", "out");
    support_write_text("out/.git/HEAD", "mine");
    SCORIA_OK("export", "--pack", "pk", "--format", "pack", "-o", "out");
    SHELL("rm pk/items/apple.png");
    REFUSED(1, "items/apple.png", "export", "--pack", "pk", "--format", "pack", "-o", "out");
    SCORIA_OK("export", "--pack", "pk", "--format", "pack", "-o", "out", "--replace");
    SHELL("test -f out/items/apple.png; test -f out/.git/HEAD");
}

static void test_a_recording_spares_frames_that_it_did_not_write(void)
{
    write_frames("art", 7);
    REFUSED(1, "frame-0001.png, frame-0002.png would be replaced", FRAMES("0.4"), "--lava",
            "art/frame-0006.png", "-o", "art");
    REFUSED(2, "frame-0002.png: This is one of the files", FRAMES("0.4"), "--lava",
            "art/frame-0002.png", "-o", "art", "--replace");
    SHELL("cp -r art before");
    SCORIA_OK(FRAMES("0.4"), "-o", "art", "--replace");
    SHELL("for n in 3 4 5 6 7; do cmp art/frame-000$n.png before/frame-000$n.png; done");
}

static void test_only_unchanged_surplus_frames_that_are_no_input_are_removed(void)
{
    SCORIA_OK(FRAMES("1"), "-o", "clip");
    support_write_tile("clip/frame-0004.png", 0x123456);
    REFUSED(1, "play on with frame-0004.png", FRAMES("0.2"), "-o", "clip");
    SCORIA_OK(FRAMES("0.2"), "--lava", "clip/frame-0002.png", "-o", "clip", "--replace");
    assert_holds("clip", "frame-0001.png\nframe-0002.png\nframe-0004.png\n");
}

static void test_no_input_is_written_over_by_any_name_even_on_request(void)
{
    write_pack();
    support_write_tile("pb/before.png", 0xff0000);
    support_write_text("pb/before.png.mcmeta", "{\"animation\": {}}");
    support_zip(support_path("pk"), false);
    SCORIA_OK("simulate", "--ticks", "0", "-o", "a.scene.json");
    SCORIA_OK("export", "--format", "material", "-o", "a.material.json");
    SHELL("ln pb/before.png hard.png; ln -s pb/before.png soft.png; ln -s pk.zip zip.png");
    SHELL("ln -s pb/before.png.mcmeta timing.json; ln -s pk/texture_pack.conf conf.json");
    SHELL("mkdir report; ln a.material.json report/index.html");
#define NEVER(status, ...) REFUSED(status, "being read", __VA_ARGS__, "--replace")
    NEVER(2, "playback", "--lava", "pb/before.png", "-o", "pb");
    NEVER(2, "render", "--lava", "pb/before.png", "-o", "hard.png");
    NEVER(2, "render", "--lava-mask", "hard.png", "-o", "soft.png");
    NEVER(2, "render", "--pack", "pk", "-o", PACK_LAVA);
    NEVER(2, "render", "--pack", "pk.zip", "-o", "zip.png");
    NEVER(2, "compare", "pk", "soft.png", "-o", "hard.png");
    NEVER(2, "compare", "pk", "soft.png", "-o", PACK_LAVA);
    NEVER(2, "review", "pk", "--material", "a.material.json", "-o", "report");
    NEVER(2, "simulate", "--ticks", "1", "--scene", "a.scene.json", "-o", "a.scene.json");
    NEVER(2, "simulate", "--ticks", "1", "--lava", "pb/before.png", "-o", "timing.json");
    NEVER(2, "simulate", "--ticks", "1", "--pack", "pk", "-o", "conf.json");
    NEVER(1, "export", "--format", "material", "--material", "a.material.json", "-o",
          "a.material.json");
}

static void test_an_image_of_the_open_pack_takes_a_yes_unless_scoria_drew_it(void)
{
    write_pack();
    SHELL("ln pk/items/apple.png linked.png");
    REFUSED(1, "apple.png is an image of the open pack", "render", "--pack", "pk", "-o",
            "pk/items/apple.png");
    REFUSED(1, "--replace", "render", "--pack", "pk", "-o", "linked.png");
    SCORIA_OK("render", TINY, "--pack", "pk", "-o", "pk/screenshot.png");
    SCORIA_OK("render", TINY, "--pack", "pk", "-o", "pk/screenshot.png", "--time", "1");
    SCORIA_OK("render", TINY, "--pack", "pk", "-o", "pk/items/apple.png", "--replace");
    SCORIA_OK("render", TINY, "--pack", "pk", "-o", "same.png");
    support_assert_same_file("pk/items/apple.png", "same.png");
}

static void test_a_document_of_another_kind_takes_a_yes(void)
{
    SCORIA_OK("export", "--format", "material", "-o", "m.json");
    SCORIA_OK("simulate", "--ticks", "0", "-o", "s.json");
    SCORIA_OK("simulate", "--ticks", "1", "-o", "s.json");
    support_write_text("sorted.json", "{\"cells\": \"\", \"format\": \"scoria-scene\"}");
    REFUSED(1, "m.json is a material", "simulate", "--ticks", "0", "-o", "m.json");
    REFUSED(1, "s.json is a scene", "export", "--format", "material", "-o", "s.json");
    REFUSED(1, "sorted.json is a scene", "export", "--format", "material", "-o", "sorted.json");
    SCORIA_OK("export", "--format", "material", "-o", "s.json", "--replace");
    support_assert_same_file("s.json", "m.json");
}

static void test_a_pack_is_reviewed_in_place_twice_but_a_foreign_page_is_spared(void)
{
    support_write_tile("apple.png", 0x00ff00);
    SCORIA_OK("review", ".", "-o", "review");
    SCORIA_OK("review", ".", "-o", "review");
    support_write_text("site/index.html", "mine");
    REFUSED(1, "index.html would be replaced", "review", ".", "-o", "site");
    SHELL("cp -r review copy");
    REFUSED(1, "index.html would be replaced", "review", ".", "-o", "copy");
}

static void test_with_no_state_folder_a_command_repeats_but_replaces_nothing(void)
{
#define STATELESS(...) HERE("XDG_STATE_HOME=/dev/null/state", g_getenv("SCORIA_CLI"), __VA_ARGS__)
    support_write_tile("apple.png", 0x00ff00);
    for (int i = 0; i < 2; i++) {
        g_assert_null(support_succeed(STATELESS("review", ".", "-o", "review")));
        g_assert_null(support_succeed(STATELESS("export", "--format", "godot", "-o", "godot")));
        g_assert_null(support_succeed(STATELESS(FRAMES("0.4"), "-o", "clip")));
    }
    g_autofree char *before = survey(".");
    support_assert_refused(STATELESS(FRAMES("0.4"), "--time", "7", "-o", "clip"), 1, "--replace");
    support_assert_refused(STATELESS(FRAMES("0.2"), "-o", "clip"), 1, "frame-0002.png");
    support_assert_refused(STATELESS("export", "--format", "goanna", "-o", "clip"), 1,
                           "frame-0001");
    assert_unchanged(".", before);
}

/* Whether the folder holds hidden work: a file, or a folder with something in it. */
static bool work_has_begun(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GDir) inner = name[0] == '.' ? g_dir_open(path, 0, NULL) : NULL;
        if (name[0] == '.' && (!inner || g_dir_read_name(inner)))
            return true;
    }
    return false;
}

/* Once work shows in `folder`, sends the signal so many times. Returns whether the command won. */
static bool interrupt(const char *const *arguments, const char *folder, int number, int times)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, g_getenv("SCORIA_CLI"));
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    GPid child;
    g_assert_true(g_spawn_async(support_path(""), words, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                                &child, NULL));
    int status;
    while (!work_has_begun(support_path(folder))) {
        if (waitpid(child, &status, WNOHANG) == child)
            return status == 0;
        g_usleep(G_TIME_SPAN_MILLISECOND / 2);
    }
    for (int i = 0; i < times; i++) {
        kill(child, number);
        g_usleep(G_TIME_SPAN_MILLISECOND * 2);
    }
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    return status == 0;
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void test_an_interrupted_recording_leaves_nothing(void)
{
    signal(SIGHUP, SIG_DFL);
    support_write_text("old.webp", "precious");
    g_autofree char *before = survey(".");
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        g_assert_false(interrupt(WORDS(FRAMES("600"), "-o", "clip"), "clip", numbers[i], 2));
        g_assert_false(interrupt(WORDS(FRAMES("600"), "-o", "old.webp"), "", numbers[i], 1));
        assert_unchanged(".", before);
    }
}

static void test_an_interrupted_export_is_whole_or_absent(void)
{
    write_pack();
    SHELL("mkdir pk/many; cd pk/many; seq 1500 | split -l 1 -a 3 --additional-suffix .txt");
    const char *const *commands[] = {
        WORDS("export", "--pack", "pk", "--format", "pack", "-o", "out"),
        WORDS("export", "--scene", "cave", "--format", "godot", "-o", "out"),
    };
    static const char *const checks[] = {
        "test ! -e out || { diff -r pk/many out/many; test -f out/texture_pack.conf; }",
        "test ! -e out || test -f out/project.godot",
    };
    for (int i = 0; i < 4; i++) {
        interrupt(commands[i / 2], "out", SIGINT, 1 + i % 2);
        SHELL(checks[i / 2]);
        SHELL("test -z \"$(find . -name '.scoria*')\"; rm -rf out");
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(an_export_never_deletes_and_asks_about_a_folder_in_use);
    ADD_TEST(an_export_asks_about_its_own_leftovers_but_not_about_added_files);
    ADD_TEST(a_recording_spares_frames_that_it_did_not_write);
    ADD_TEST(only_unchanged_surplus_frames_that_are_no_input_are_removed);
    ADD_TEST(no_input_is_written_over_by_any_name_even_on_request);
    ADD_TEST(an_image_of_the_open_pack_takes_a_yes_unless_scoria_drew_it);
    ADD_TEST(a_document_of_another_kind_takes_a_yes);
    ADD_TEST(a_pack_is_reviewed_in_place_twice_but_a_foreign_page_is_spared);
    ADD_TEST(with_no_state_folder_a_command_repeats_but_replaces_nothing);
    ADD_TEST(an_interrupted_recording_leaves_nothing);
    ADD_TEST(an_interrupted_export_is_whole_or_absent);
    return g_test_run();
}
