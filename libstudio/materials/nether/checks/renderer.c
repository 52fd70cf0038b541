#include "materials/nether/checks/renderer.h"

#include "config.h"
#include "materials/nether/checks/fixtures.h"
#include "review/probe.h"

#include <glib/gi18n-lib.h>

enum {
    SHEET_ALPHA = 179,
    RIM_ROW = STUDIO_CHECK_HEIGHT / 2,
};

static const double different_above = 1; /* A percentage of the picture. */

static const StudioCamera at_nether = {
    .eye = {{-3, 2.5f, 4}}, .target = {{-3, 2.5f, 0}}, .fov = 45};

/* 100 pixels a node, with the Nether sheet from column 10 to 310. */
static const StudioCamera square_on = {
    .eye = {{-3, 2.5f, 6}}, .target = {{-3, 2.5f, 0}}, .fov = 45, .ortho_height = 2};

#define UNLIT "lamps.enabled=false nether.tint=0.18 "
#define DAYLIGHT UNLIT "view.look=day"
#define AT studio_pos

static StudioArtwork *violet(uint8_t alpha)
{
    g_autoptr(StudioImage) tile = studio_image_new(1, 1);
    studio_image_set(tile, 0, 0, (StudioPixel){84, 6, 166, alpha});
    return studio_artwork_new("violet.png", tile);
}

static StudioProbe probe_of(const StudioScene *scene, StudioCamera camera, const char *settings,
                            StudioArtwork *art)
{
    return (StudioProbe){
        .scene = scene, .camera = camera, .time = 1, .settings = settings, .artwork = art};
}

static void check_wrap(StudioCheckContext *context, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(SHEET_ALPHA);
    StudioProbe first = probe_of(scene, studio_scene_get_camera(scene), DAYLIGHT, art);
    StudioProbe later = first;
    first.time = 0;
    later.time = 60;
    studio_check_same(context, check, &first, &later);
}

static void check_rim(StudioCheckContext *context, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(UINT8_MAX);
    StudioProbe probe = probe_of(scene, square_on, UNLIT "nether.rim=0", art);
    g_autoptr(StudioImage) without = studio_probe_draw(context, &probe);
    probe.settings = UNLIT "nether.rim=1";
    check->picture = studio_probe_draw(context, &probe);
    g_autoptr(StudioImage) rim = studio_image_difference(check->picture, without);
    const int at_frame = studio_image_get(rim, 11, RIM_ROW).r;
    const int between = studio_image_get(rim, 110, RIM_ROW).r;
    studio_check_measure(check, at_frame, _("%d levels of red at the frame, %d between nodes"),
                         at_frame, between);
    studio_check_judge_renderer(check, at_frame > 40 && between <= 1);
}

/* The percentage of the picture that changes when a box of the scene is filled with a block. */
static double compare_filled(StudioCheckContext *context, StudioCheck *check, uint8_t alpha,
                             bool wet, const char *block, StudioBox box)
{
    g_autoptr(StudioScene) before = studio_fixture_portals();
    if (wet)
        studio_fixture_flood(before, before->world->bounds.max.y);
    g_autoptr(StudioScene) after = studio_scene_copy(before);
    studio_fixture_fill(after, block, box.min, box.max);
    g_autoptr(StudioArtwork) art = violet(alpha);
    const StudioProbe empty = probe_of(before, square_on, DAYLIGHT, art);
    const StudioProbe filled = probe_of(after, square_on, DAYLIGHT, art);
    return studio_check_compare_probes(context, check, &empty, &filled);
}

static const StudioBox sheet = {{{-4, 1, 0}}, {{-2, 4, 0}}};
static const StudioBox panel = {{{-4, 2, -1}}, {{-2, 3, -1}}};

static void check_clear(StudioCheckContext *context, StudioCheck *check)
{
    const double changed = compare_filled(context, check, 0, false, "air", sheet);
    studio_check_judge_renderer(check, changed < STUDIO_SAME_BELOW);
}

static void check_opaque(StudioCheckContext *context, StudioCheck *check)
{
    const double changed = compare_filled(context, check, UINT8_MAX, false, "glass", panel);
    studio_check_judge_renderer(check, changed < STUDIO_SAME_BELOW);
}

static void check_glass_dry(StudioCheckContext *context, StudioCheck *check)
{
    const double changed = compare_filled(context, check, 128, false, "glass", panel);
    studio_check_judge_renderer(check, changed > different_above);
}

static void check_glass_wet(StudioCheckContext *context, StudioCheck *check)
{
    const double changed = compare_filled(context, check, 128, true, "glass", panel);
    studio_check_judge_renderer(check, changed > different_above);
}

static void check_absorption(StudioCheckContext *context, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(UINT8_MAX);
    studio_check_absorption(context, check, scene,
                            probe_of(scene, at_nether, "lamps.enabled=false", art));
}

/* Lava takes no absorption of its own, so any green that it loses is the sheet's doing. */
static void check_single_absorption(StudioCheckContext *context, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(128);
    studio_fixture_fill(scene, "lava", AT(-4, 1, -2), AT(-2, 4, -2));
    const char *green = UNLIT "lava.tint=#00ff00 lava.crust_strength=0 view.water=swamp";
    const float kept =
        studio_check_flood(context, check, scene, probe_of(scene, at_nether, green, art)).y;
    studio_check_measure(check, 100.0 * kept, _("%.0f %% of the light from behind is kept"),
                         100.0 * kept);
    studio_check_judge_renderer(check, fabsf(kept - 1) < 0.1f);
}

/* A glowing bar before a sheet with only darkness behind: bending must change nothing. */
static void check_bar(StudioCheckContext *context, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioArtwork) art = violet(100);
    studio_fixture_fill(scene, "lava", AT(-3, -1, 1), AT(-3, 6, 1));
    const StudioProbe straight = probe_of(scene, at_nether, UNLIT "nether.refraction=0", art);
    const StudioProbe bent = probe_of(scene, at_nether, UNLIT "nether.refraction=0.05", art);
    studio_check_same(context, check, &straight, &bent);
}

const StudioCheckKind studio_nether_renderer_checks[] = {
    {.id = "clock-wrap", .title = N_("Portals repeat after 60 seconds"), .run = check_wrap},
    {.id = "rim", .title = N_("A rim at the frame only"), .run = check_rim},
    {.id = "alpha-0", .title = N_("A clear sheet equals none"), .run = check_clear},
    {.id = "alpha-1", .title = N_("An opaque sheet hides all"), .run = check_opaque},
    {.id = "glass-dry", .title = N_("Glass behind the sheet"), .run = check_glass_dry},
    {.id = "glass-wet", .title = N_("The same under water"), .run = check_glass_wet},
    {
        .id = "nether-absorption",
        .title = N_("Water takes the Nether’s red first"),
        .run = check_absorption,
    },
    {0},
};

const StudioCheckKind studio_nether_mixture_checks[] = {
    {
        .id = "single-absorption",
        .title = N_("No light is absorbed twice"),
        .run = check_single_absorption,
    },
    {.id = "bar", .title = N_("A bar in front does not smear"), .run = check_bar},
    {0},
};
