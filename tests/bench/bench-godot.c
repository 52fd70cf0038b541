/* Frames of the reference scenes against Godot's, which is run in turn if it is on the path. */
#include "bench/bench.h"

enum {
    ROUNDS = 3,
    TIMES_FASTER = 10,
};

typedef struct {
    const char *name, *camera;
    double baseline; /* Godot's milliseconds with the game's own shader, on two cores. */
} Case;

static const Case cases[] = {
    {"pool", "7.5,9,4,7.5,1.2,-7,50", 225},
    {"fall", "19,9,-1,10,3.2,-12,50", 274},
    {"lake", "23.5,15,0,23.5,1.5,-21,50", 838},
};

static double time_godot(void)
{
    g_auto(SupportRun) run =
        RUN("godot", "--audio-driver", "Dummy", "--path", support_path("project"), "--script",
            g_test_get_filename(G_TEST_DIST, "time-frames.gd", NULL));
    assert_contains(run.out, "milliseconds: ");
    return g_ascii_strtod(strstr(run.out, "milliseconds: ") + strlen("milliseconds: "), NULL);
}

static void time_case(const Case *each, bool with_godot)
{
    const char *reference = g_getenv("SCORIA_REFERENCE");
    g_autofree char *scene = g_strdup_printf("%s/scenes/%s.settled.mts", reference, each->name);
    g_autofree char *lava = g_build_filename(
        reference, "packs/minetest-game/mods/default/textures/default_lava_source_animated.png",
        NULL);
#define SHARED                                                                                     \
    "--scene", scene, "--lava", lava, "--camera", each->camera, "--set", "view.clay=true",         \
        "--set", "lamps.budget=256"
    CLI_OK("export", SHARED, "--set", "view.look=plain", "--format", "godot", "-o",
           support_path("project"));
    double ours[ROUNDS];
    double theirs[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        theirs[i] = with_godot ? time_godot() : 0;
        g_autoptr(JsonObject) result =
            support_succeed(CLI("bench", SHARED, "--set", "view.look=night", "--json"));
        ours[i] = json_object_get_double_member(result, "frame_ms");
    }
    const double frame = support_median(ours, ROUNDS);
    const double godot = support_median(theirs, ROUNDS);
    bench_report(frame, "ms", each->baseline / TIMES_FASTER,
                 "%s: a frame, %.1f times faster than the baseline", each->name,
                 each->baseline / frame);
    if (with_godot)
        bench_report(frame, "ms", round(godot) / TIMES_FASTER,
                     "%s: the same, %.1f times faster than Godot here (%.0f ms)", each->name,
                     godot / frame, godot);
}

static void run(void)
{
    g_autofree char *godot = g_find_program_in_path("godot");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        time_case(&cases[i], godot != NULL);
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, run);
}
