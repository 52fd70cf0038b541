/* Prints the time that generating, editing and simulating take. */
#include "bench/bench.h"

enum {
    ROUNDS = 21
};

static void time_generation(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(-128, -105, -128), POS(127, 22, 127));
    const StudioGeology geology = studio_geology_default(&scene->palette, true);
    const gint64 start = g_get_monotonic_time();
    studio_scene_generate(scene, &geology, NULL, NULL);
    bench_report(bench_milliseconds_since(start), "ms", 500, "Generating 256x128x256 cells");
}

/* From the edit to the buffers of the chunks in view: cells, liquid, meshes and light. */
static void time_edits(const char *label, StudioScene *scene)
{
    g_autoptr(StudioMaterial) material = studio_material_new();
    StudioFrame frame = {scene, material, studio_scene_get_camera(scene), 0, 320, 200};
    studio_catalog_provide(&scene->palette, "default:stone", NULL);
    studio_renderer_draw_offscreen(support_renderer(), &frame, NULL);
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        const StudioRay ray =
            studio_camera_ray(&frame.camera, 1.6f, 1.4f * (float)i / ROUNDS - 0.7f, -0.45f);
        StudioRayHit hit = {0};
        studio_scene_pick(scene, scene->world->bounds, &ray, &hit);
        const StudioPos cell = i % 2 ? hit.cell : studio_pos_step(hit.cell, hit.side);
        const gint64 before = studio_renderer_get_work(support_renderer()).microseconds;
        const gint64 start = g_get_monotonic_time();
        support_edit(scene, i % 2 ? STUDIO_EDIT_ERASE : STUDIO_EDIT_PLACE, "default:stone", cell,
                     cell);
        studio_liquid_run_near(scene->world, &scene->palette, (StudioBox){cell, cell},
                               STUDIO_LIQUID_SETTLE_TICKS);
        times[i] = bench_milliseconds_since(start);
        studio_renderer_draw_offscreen(support_renderer(), &frame, NULL);
        times[i] +=
            (double)(studio_renderer_get_work(support_renderer()).microseconds - before) / 1000;
    }
    const double median = support_median(times, ROUNDS);
    bench_report(median, "ms", 8, "One edit in %s (at worst %.1f)", label, times[ROUNDS - 1]);
}

static void time_largest_scene(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(-256, -4, -256), POS(255, 251, 255));
    studio_fixture_fill(scene, "stone", POS(-256, -4, -256), POS(255, 0, 255));
    studio_fixture_fill(scene, "lava", POS(-6, 0, -6), POS(6, 0, 2));
    studio_scene_add_camera(scene, "", &(StudioCamera){{{2, 7, 12}}, .fov = 52});
    time_edits("512x256x512", scene);
}

static void time_ticks(const char *name)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(127, 127, 127));
    g_autoptr(StudioSimulation) simulation = studio_simulation_new();
    support_edit(scene, STUDIO_EDIT_POUR, name, POS(44, 100, 44), POS(83, 119, 83));
    const int phases[] = {0, 85};

    for (size_t phase = 0; phase < G_N_ELEMENTS(phases); phase++) {
        double times[ROUNDS];
        studio_simulation_run(simulation, scene, phases[phase], NULL);
        for (int i = 0; i < ROUNDS; i++) {
            const gint64 start = g_get_monotonic_time();
            studio_simulation_run(simulation, scene, 1, NULL);
            times[i] = bench_milliseconds_since(start);
        }
        bench_report(support_median(times, ROUNDS), "ms", 0.5, "A tick of 32,000 cells of %s, %s",
                     name, phase ? "spreading" : "falling");
    }
    const int ticks = studio_simulation_run(simulation, scene, STUDIO_SETTLE_TICKS, NULL).ticks;
    const gint64 start = g_get_monotonic_time();
    studio_simulation_run(simulation, scene, 1, NULL);
    bench_report(bench_milliseconds_since(start), "ms", 0.5,
                 "The same at rest, after %d more ticks", ticks);
}

static void run(void)
{
    time_generation();
    for (const StudioChoice *preset = studio_presets(); preset->name; preset++) {
        g_autoptr(StudioScene) scene = studio_preset_load(preset->name);
        time_edits(preset->name, scene);
    }
    time_largest_scene();
    time_ticks("default:sand");
    time_ticks("default:water");
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, run);
}
