/* Times the opening of a crowded pack and a tall strip, and the review of real packs. */
#include "bench/bench.h"

enum {
    FILES = 20000,
    FILES_PER_FOLDER = 100,
    ROUNDS = 5,
};

static void report_median(const char *what, double target, void (*work)(const char *),
                          const char *path)
{
    double seconds[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        g_autoptr(GTimer) timer = g_timer_new();
        work(path);
        seconds[i] = g_timer_elapsed(timer, NULL);
    }
    bench_report(support_median(seconds, ROUNDS), "s", target, "%s", what);
}

static void show(StudioLibrary *taken)
{
    g_autoptr(StudioLibrary) library = taken;
    g_autoptr(StudioScene) scene = studio_preset_load("pool");
    g_autoptr(StudioMaterial) material = studio_material_new();
    g_assert_nonnull(studio_library_get(library, studio_lava_role.key)->artwork);
    studio_material_use_library(material, library);
    studio_scene_read_textures(scene, library);
    studio_image_unref(support_draw(
        &(StudioFrame){scene, material, studio_scene_get_camera(scene), 0, 1280, 800}));
}

static void show_pack(const char *path)
{
    show(support_open_pack(path));
}

static void show_strip(const char *path)
{
    show(support_open_strip(path));
}

static void review_packs(const char *folder)
{
    g_auto(SupportRun) review = RUN("sh", "-c", "\"$SCORIA_CLI\" review \"$1\"/*/ -o \"$2\"", "sh",
                                    folder, support_path("review"));
    g_assert_cmpint(review.status, ==, 0);
}

static void run(void)
{
    g_autoptr(StudioImage) tile = studio_control_tile(STUDIO_CONTROL_ROCKY);
    support_write_png("pack/zz/default_lava_source_animated.png", tile);
    for (int i = 1; i < FILES; i++) {
        g_autofree char *name =
            g_strdup_printf("pack/mod%d/texture%d.png", i / FILES_PER_FOLDER, i);
        support_write_tile(name, (uint32_t)i);
    }
    report_median("A folder of 20000 files, to its first frame", 0.5, show_pack,
                  support_path("pack"));
    report_median("The same as a zip", 0.5, show_pack, support_zip(support_path("pack"), true));

    if (g_getenv("SCORIA_REFERENCE")[0] == '\0')
        return;
    g_autofree char *packs = g_build_filename(g_getenv("SCORIA_REFERENCE"), "packs", NULL);
    g_autofree char *strip =
        g_build_filename(packs, "good-vibes-java/minecraft/textures/block/lava_still.png", NULL);
    report_median("A 512x20480 strip, to its first frame", 0.3, show_strip, strip);
    report_median("A review of all the reference packs", 30, review_packs, packs);
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, run);
}
