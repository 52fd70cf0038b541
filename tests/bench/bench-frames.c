/* Prints the median time of a frame for each preset, at rest and under each kind of change. */
#include "support/support.h"

enum {
    FRAMES = 40
};

typedef struct {
    const char *name;
    StudioSettingId setting;
    double from, to; /* The setting sweeps this range, as under a slider. */
} Change;

static const Change changes[] = {
    {"playing", STUDIO_LAVA_EMISSION, 4.8, 4.8},    {"crust", STUDIO_LAVA_CRUST_HIGH, 0.2, 0.4},
    {"lamp energy", STUDIO_LAMPS_ENERGY, 2, 3},     {"lamp height", STUDIO_LAMPS_HEIGHT, 1, 1.4},
    {"lamp spacing", STUDIO_LAMPS_SPACING, 3, 4.5},
};

/* Close enough for a sheet to fill the view. */
static const StudioCamera nether_close_up = {{{-2.5f, 3, 0.4f}}, {{-2.5f, 3, -1}}, .fov = 35};
static const StudioCamera end_close_up = {{{2, 1.8f, 3}}, {{2, 0, 3}}, .fov = 50};

static double median_milliseconds(const StudioScene *scene, StudioCamera camera,
                                  const Change *change)
{
    g_autoptr(StudioMaterial) material = studio_material_new();
    StudioFrame frame = {scene, material, camera, 0, 1280, 800};
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        frame.time = i / 60.0;
        studio_material_set(material, change->setting,
                            change->from + (change->to - change->from) * i / FRAMES);
        const gint64 start = g_get_monotonic_time();
        if (!studio_renderer_draw_offscreen(support_renderer(), &frame, NULL))
            g_error("the frame could not be drawn");
        times[i] = (double)(g_get_monotonic_time() - start) / 1000;
    }
    return support_median(times, FRAMES);
}

int main(void)
{
    g_print("Milliseconds a frame at 1280x800, night look, on %s. The target for playing is 45.\n",
            studio_renderer_get_name(support_renderer()));
    for (const StudioChoice *preset = studio_presets(); preset->name; preset++) {
        g_autoptr(StudioScene) scene = studio_preset_load(preset->name);
        g_print("%-7s", preset->name);
        for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
            g_print("  %s %.1f", changes[i].name,
                    median_milliseconds(scene, studio_scene_get_camera(scene), &changes[i]));
        g_print("\n");
    }
    g_autoptr(StudioScene) portals = studio_preset_load(STUDIO_PORTAL_PRESET);
    g_print("A sheet filling the view, against a target of 90:  Nether %.1f  End %.1f\n",
            median_milliseconds(portals, nether_close_up, changes),
            median_milliseconds(portals, end_close_up, changes));
    return 0;
}
