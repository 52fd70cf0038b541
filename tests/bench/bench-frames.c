/* Frames of the presets, under sliders, and of lakes. */
#include "bench/bench.h"

static const double thirty_a_second = 33.3;

static const BenchSweep free_sweeps[] = {
    {"crust", &studio_lava_crust_high, 0.2, 0.4},
    {"flow", &studio_lava_flow_speed, 0, 1},
    {"emission", &studio_lava_emission, 2, 6},
    {"lamp energy", &studio_lamps_energy, 2, 3},
};

static const BenchSweep lamp_sweeps[] = {
    {"lamp height", &studio_lamps_height, 1, 1.4},
    {"lamp spacing", &studio_lamps_spacing, 2, 4.5},
};

static void time_preset(const char *name)
{
    g_autoptr(StudioScene) scene = studio_preset_load(name);
    const StudioCamera camera = studio_scene_get_camera(scene);
    bench_report(bench_frames(scene, camera, NULL, NULL), "ms", thirty_a_second, "%s: a frame",
                 name);
    StudioRendererWork work;
    guint64 redone = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(free_sweeps); i++) {
        bench_frames(scene, camera, &free_sweeps[i], &work);
        redone += work.meshes + work.shots;
    }
    bench_report((double)redone, "", 0, "%s: meshes and shots for crust, flow, emission, energy",
                 name);
    for (size_t i = 0; i < G_N_ELEMENTS(lamp_sweeps); i++) {
        bench_frames(scene, camera, &lamp_sweeps[i], &work);
        bench_report((double)work.microseconds / 1000, "ms", 16, "%s: new light for %s", name,
                     lamp_sweeps[i].name);
    }
}

/* Close enough for a sheet to fill the view. */
static void time_sheets(void)
{
    static const StudioCamera nether = {{{-2.5f, 3, 0.4f}}, {{-2.5f, 3, -1}}, .fov = 35};
    static const StudioCamera end = {{{2, 1.8f, 3}}, {{2, 0, 3}}, .fov = 50};
    g_autoptr(StudioScene) scene = studio_preset_load(STUDIO_PORTAL_PRESET);
    bench_report(bench_frames(scene, nether, NULL, NULL), "ms", 90,
                 "A frame that the Nether sheet fills");
    bench_report(bench_frames(scene, end, NULL, NULL), "ms", 90,
                 "A frame that the End sheet fills");
}

static void time_fires(void)
{
    static const StudioCamera close = {
        .eye = {{4.3f, 1, 0.1f}}, .target = {{4, 0.9f, -1}}, .fov = 35};
    g_autoptr(StudioScene) hearth = studio_preset_load(STUDIO_PORTAL_PRESET);
    bench_report(bench_frames(hearth, close, NULL, NULL), "ms", 90, "A frame that a fire fills");

    static const StudioCamera over = {.eye = {{0, 14, 30}}, .target = {{0, 0, 2}}, .fov = 50};
    g_autoptr(StudioScene) field = support_scene(POS(-24, 0, -16), POS(23, 4, 15));
    studio_fixture_fill(field, "stone", POS(-24, 0, -16), POS(23, 0, 15));
    studio_fixture_fill(field, "basic_flame", POS(-20, 1, -12), POS(19, 1, 12));
    bench_report(bench_frames(field, over, NULL, NULL), "ms", 90, "A frame of 1000 fires");
}

static void time_lakes(void)
{
    g_autoptr(StudioScene) small = support_lake(32);
    g_autoptr(StudioScene) large = support_lake(256);
    g_autoptr(StudioMaterial) material = studio_material_new();
    g_assert_true(studio_scene_save(large, material, support_path("lake.scene.json"), NULL));
    bench_report(
        bench_command("render --scene @/lake.scene.json --set view.look=night -o @/a.png").seconds,
        "s", 1, "A 256x256 lake, from its file to a PNG");

    double ratios[3];
    double times[2][G_N_ELEMENTS(ratios)];
    for (size_t i = 0; i < G_N_ELEMENTS(ratios); i++) {
        times[0][i] = bench_frames(small, studio_scene_get_camera(small), NULL, NULL);
        times[1][i] = bench_frames(large, studio_scene_get_camera(large), NULL, NULL);
        ratios[i] = times[1][i] / times[0][i];
    }
    bench_report(support_median(ratios, G_N_ELEMENTS(ratios)), "times", 2,
                 "Its frame (%.0f ms) against a 32x32 lake's (%.0f ms)",
                 support_median(times[1], G_N_ELEMENTS(ratios)),
                 support_median(times[0], G_N_ELEMENTS(ratios)));
}

static void run(void)
{
    g_print("1280x800, night look, on %s\n", studio_renderer_get_name(support_renderer()));
    for (const StudioChoice *preset = studio_presets(); preset->name; preset++)
        time_preset(preset->name);
    time_sheets();
    time_fires();
    time_lakes();
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, run);
}
