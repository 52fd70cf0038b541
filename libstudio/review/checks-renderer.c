/* Checks that no artwork can fail: they test Scoria and the graphics driver. */
#include "review/checks-private.h"

#include "config.h"
#include "materials/end/settings.h"
#include "materials/lava/settings.h"
#include "materials/nether/settings.h"

#include <glib/gi18n-lib.h>

enum {
    STUDY_ALPHA = 179,
    RIM_ROW = STUDIO_CHECK_HEIGHT / 2,
};

/* Percentages of the picture. */
static const double same_below = 0.03;
static const double different_above = 1;

static const StudioCamera at_slab = {{{16, 1.8f, 5}}, {{16, 0.4f, 0}}, .fov = 48};
static const StudioCamera at_nether = {{{-3, 2.5f, 4}}, {{-3, 2.5f, 0}}, .fov = 45};
static const StudioCamera at_end = {{{2, 4, 0}}, {{2, 0, 0}}, .fov = 45};

/* 100 pixels a node, with the Nether sheet from column 10 to 310. */
static const StudioCamera square_on = {{{-3, 2.5f, 6}}, {{-3, 2.5f, 0}}, 45, .ortho_height = 2};

#define UNLIT "lamps.enabled=false nether.tint=0.18 "
#define DAYLIGHT UNLIT "view.look=day"
#define AT studio_pos

static void conclude(StudioCheck *check, bool holds)
{
    studio_check_judge(check, holds, STUDIO_VERDICT_PASS,
                       _("The renderer works as the game does."));
    studio_check_judge(check, true, STUDIO_VERDICT_FAIL,
                       _("This is a fault of Scoria or the graphics driver, not of the art. Try "
                         "again with LIBGL_ALWAYS_SOFTWARE=1, and report it."));
}

static double compare(StudioBench *bench, StudioCheck *check, const StudioProbe *first,
                      const StudioProbe *second)
{
    g_autoptr(StudioImage) a = studio_bench_draw(bench, first);
    g_autoptr(StudioImage) b = studio_bench_draw(bench, second);
    return studio_check_compare(check, a, b);
}

static StudioArtwork *violet(uint8_t alpha)
{
    g_autoptr(StudioImage) tile = studio_image_new(1, 1);
    studio_image_set(tile, 0, 0, (StudioPixel){84, 6, 166, alpha});
    return studio_artwork_new("violet.png", tile);
}

static void check_continuity(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) whole = studio_fixture_slab(false);
    g_autoptr(StudioScene) split = studio_fixture_slab(true);
    conclude(check, compare(bench, check, &(StudioProbe){whole, at_slab, 2},
                            &(StudioProbe){split, at_slab, 2}) < same_below);
}

static void check_shore(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) slab = studio_fixture_slab(false);
    conclude(check, compare(bench, check, &(StudioProbe){slab, at_slab, 2, .shoreless = true},
                            &(StudioProbe){slab, at_slab, 2, "lava.crust_height=0"}) < same_below);
}

static void check_wrap(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(STUDY_ALPHA);
    const StudioCamera both = studio_scene_get_camera(scene);
    conclude(check, compare(bench, check, &(StudioProbe){scene, both, 0, DAYLIGHT, art},
                            &(StudioProbe){scene, both, 60, DAYLIGHT, art}) < same_below);
}

static void check_rim(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(UINT8_MAX);
    g_autoptr(StudioImage) without =
        studio_bench_draw(bench, &(StudioProbe){scene, square_on, 1, UNLIT "nether.rim=0", art});
    check->picture =
        studio_bench_draw(bench, &(StudioProbe){scene, square_on, 1, UNLIT "nether.rim=1", art});
    g_autoptr(StudioImage) rim = studio_image_difference(check->picture, without);
    const int at_frame = studio_image_get(rim, 11, RIM_ROW).r;
    const int between = studio_image_get(rim, 110, RIM_ROW).r;
    studio_check_measure(check, at_frame, _("%d levels of red at the frame, %d between nodes"),
                         at_frame, between);
    conclude(check, at_frame > 40 && between <= 1);
}

/* The percentage of the picture that changes when a box of the study is filled with a block. */
static double compare_filled(StudioBench *bench, StudioCheck *check, uint8_t alpha, bool wet,
                             const char *block, StudioBox box)
{
    g_autoptr(StudioScene) before = studio_fixture_portals();
    if (wet)
        studio_fixture_flood(before, before->world->bounds.max.y);
    g_autoptr(StudioScene) after = studio_scene_copy(before);
    studio_fixture_fill(after, block, box.min, box.max);
    g_autoptr(StudioArtwork) art = violet(alpha);
    return compare(bench, check, &(StudioProbe){before, square_on, 1, DAYLIGHT, art},
                   &(StudioProbe){after, square_on, 1, DAYLIGHT, art});
}

static const StudioBox sheet = {{{-4, 1, 0}}, {{-2, 4, 0}}};
static const StudioBox panel = {{{-4, 2, -1}}, {{-2, 3, -1}}};

static void check_clear(StudioBench *bench, StudioCheck *check)
{
    conclude(check, compare_filled(bench, check, 0, false, "air", sheet) < same_below);
}

static void check_opaque(StudioBench *bench, StudioCheck *check)
{
    conclude(check, compare_filled(bench, check, UINT8_MAX, false, "glass", panel) < same_below);
}

static void check_glass_dry(StudioBench *bench, StudioCheck *check)
{
    conclude(check, compare_filled(bench, check, 128, false, "glass", panel) > different_above);
}

static void check_glass_wet(StudioBench *bench, StudioCheck *check)
{
    conclude(check, compare_filled(bench, check, 128, true, "glass", panel) > different_above);
}

/* The share of each colour in the middle of the picture that is left once the scene is flooded. */
static vec3s kept_under_water(StudioBench *bench, StudioCheck *check, StudioScene *scene,
                              StudioProbe probe)
{
    probe.scene = scene;
    g_autoptr(StudioImage) dry = studio_bench_draw(bench, &probe);
    studio_fixture_flood(scene, scene->world->bounds.max.y);
    g_autoptr(StudioImage) wet = studio_bench_draw(bench, &probe);
    studio_check_show_halves(check, dry, wet);
    return glms_vec3_div(studio_mean_color(wet, 0.3f),
                         glms_vec3_adds(studio_mean_color(dry, 0.3f), FLT_EPSILON));
}

static void check_absorption(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(UINT8_MAX);
    const StudioCamera camera = bench->role == &studio_end_role ? at_end : at_nether;
    const vec3s kept = kept_under_water(bench, check, scene,
                                        (StudioProbe){NULL, camera, 1, "lamps.enabled=false", art});
    studio_check_measure(check, 100.0 * kept.x, _("%.0f %% of red and %.0f %% of blue are kept"),
                         100.0 * kept.x, 100.0 * kept.z);
    conclude(check, kept.x < 0.6f && kept.x < 0.75f * kept.z);
}

/* Lava takes no absorption of its own, so any green that it loses is the sheet's doing. */
static void check_single_absorption(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(128);
    studio_fixture_fill(scene, "lava", AT(-4, 1, -2), AT(-2, 4, -2));
    const char *green = UNLIT "lava.tint=#00ff00 lava.crust_strength=0 view.water=swamp";
    const float kept =
        kept_under_water(bench, check, scene, (StudioProbe){NULL, at_nether, 1, green, art}).y;
    studio_check_measure(check, 100.0 * kept, _("%.0f %% of the light from behind is kept"),
                         100.0 * kept);
    conclude(check, fabsf(kept - 1) < 0.1f);
}

/* A glowing bar before a sheet with only darkness behind: bending must change nothing. */
static void check_bar(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(100);
    studio_fixture_fill(scene, "lava", AT(-3, -1, 1), AT(-3, 6, 1));
    conclude(check, compare(bench, check,
                            &(StudioProbe){scene, at_nether, 1, UNLIT "nether.refraction=0", art},
                            &(StudioProbe){scene, at_nether, 1, UNLIT "nether.refraction=0.05",
                                           art}) < same_below);
}

const StudioCheckInfo *studio_renderer_checks(void)
{
    static const StudioCheckInfo checks[] = {
        {"continuity", N_("No seam between meshes at x = 16"), &studio_lava_role, check_continuity},
        {"shore", N_("Flat at zero shore coverage"), &studio_lava_role, check_shore},
        {"clock-wrap", N_("Portals repeat after 60 seconds"), &studio_nether_role, check_wrap},
        {"rim", N_("A rim at the frame only"), &studio_nether_role, check_rim},
        {"alpha-0", N_("A clear sheet equals none"), &studio_nether_role, check_clear},
        {"alpha-1", N_("An opaque sheet hides all"), &studio_nether_role, check_opaque},
        {"glass-dry", N_("Glass behind the sheet"), &studio_nether_role, check_glass_dry},
        {"glass-wet", N_("The same under water"), &studio_nether_role, check_glass_wet},
        {"nether-absorption", N_("Water takes the Nether’s red first"), &studio_nether_role,
         check_absorption},
        {"end-absorption", N_("Water takes the End’s red first"), &studio_end_role,
         check_absorption},
        {"single-absorption", N_("No light is absorbed twice"), &studio_nether_role,
         check_single_absorption},
        {"bar", N_("A bar in front does not smear"), &studio_nether_role, check_bar},
        {0},
    };
    return checks;
}
