/* Frames and edits in the Luanti view, and a whole game's way to its first frame. */
#include "bench/bench.h"

static void time_preset(const char *name)
{
    static const BenchSweep hours = {"time of day", &studio_view_time_of_day, 0, 0.5};
    g_autoptr(StudioScene) scene = studio_preset_load(name);
    const double frame = bench_frames_with("view.client=luanti view.look=night", scene,
                                           studio_scene_get_camera(scene), &hours, NULL);
    bench_report(frame, "ms", 8, "%s: a frame", name);
    g_autofree char *label = g_strconcat(name, ", with torches", NULL);
    bench_edits(label, scene, "view.client=luanti", "default:torch");
}

static void time_cave(void)
{
    g_autoptr(StudioScene) scene = bench_cave(256);
    g_autoptr(StudioScene) preset = studio_preset_load("cave");
    const StudioCamera camera = studio_scene_get_camera(preset);
    studio_scene_add_camera(scene, "", &camera);
    bench_edits("256x64x256 of caves", scene, "view.client=luanti", "default:torch");
}

static void time_game(const char *reference)
{
    g_autofree char *words = g_strdup_printf(
        "render --game %s/games/voxelibre --scene %s/luanti/scenes/voxelibre-blacksmith.mts "
        "--set view.client=luanti --size 1280x800 -o @/a.png",
        reference, reference);
    bench_report(bench_command(words).seconds, "s", 0.3,
                 "VoxeLibre and a village building, from their files to a PNG");
}

static void run(void)
{
    g_print("1280x800, night look, on %s\n", studio_renderer_get_name(support_renderer()));
    for (const StudioChoice *preset = studio_presets(); preset->name; preset++)
        time_preset(preset->name);
    time_cave();
    const char *reference = g_getenv("SCORIA_REFERENCE");
    if (reference && *reference)
        time_game(reference);
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, run);
}
