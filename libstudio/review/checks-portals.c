/* The artist's portals, drawn. */
#include "review/checks-private.h"

#include "config.h"
#include "materials/end/settings.h"
#include "materials/nether/settings.h"

#include <glib/gi18n-lib.h>

/* Percentages of the picture. */
static const double least_change = 1;
static const double whole_outline = 99.5;

/* The sheet fills the picture. */
static const StudioCamera at_nether = {{{-3, 2.5f, 2.2f}}, {{-3, 2.5f, 0}}, .fov = 45};
static const StudioCamera at_end = {{{2.6f, 2.2f, 2.6f}}, {{2, 0.25f, 0}}, .fov = 45};

#define DAYLIGHT "view.look=day lamps.enabled=false"

static StudioImage *draw(StudioBench *bench, const StudioScene *scene, double time)
{
    return studio_bench_draw(bench, &(StudioProbe){scene, at_nether, time, DAYLIGHT});
}

static void check_nether_motion(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioImage) before = draw(bench, scene, 0);
    g_autoptr(StudioImage) after = draw(bench, scene, 3);
    studio_check_judge(check, studio_check_compare(check, before, after) < least_change,
                       STUDIO_VERDICT_FAIL,
                       _("The sheet can hardly be seen. The game draws it by the art’s alpha, so "
                         "make the art more opaque."));
    studio_check_judge(check, true, STUDIO_VERDICT_PASS, _("The sheet shows, and it moves."));
}

static void check_see_through(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioImage) bare = draw(bench, scene, 1);
    studio_fixture_fill(scene, "obsidian", studio_pos(-3, 2, -2), studio_pos(-2, 3, -2));
    g_autoptr(StudioImage) backed = draw(bench, scene, 1);
    studio_check_judge(check, studio_check_compare(check, bare, backed) < least_change,
                       STUDIO_VERDICT_ADVICE,
                       _("The sheet hides what is behind it, so its refraction never shows. Lower "
                         "the art’s alpha to see through it."));
    studio_check_judge(check, true, STUDIO_VERDICT_PASS,
                       _("A block behind the sheet shows through it."));
}

static void check_outline(StudioBench *bench, StudioCheck *check)
{
    const StudioImage *strip =
        studio_material_get_artwork(bench->material, &studio_end_role)->strip;
    size_t covered = 0;
    for (size_t i = 0; i < studio_image_area(strip); i++)
        covered += strip->pixels[i].a > UINT8_MAX / 2;
    const double percent = 100.0 * (double)covered / (double)studio_image_area(strip);
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    check->picture = studio_bench_draw(bench, &(StudioProbe){scene, at_end, 0, DAYLIGHT});
    studio_check_measure(check, percent, _("%ld %% of the sheet is drawn"), (long)percent);
    studio_check_judge(check, percent < least_change, STUDIO_VERDICT_FAIL,
                       _("The game cuts away whatever is under half opaque, and that is all of "
                         "this art. Make it opaque."));
    studio_check_judge(check, percent < whole_outline, STUDIO_VERDICT_ADVICE,
                       _("The sheet has holes wherever the art is under half opaque. Fill them "
                         "unless you mean them."));
    studio_check_judge(check, true, STUDIO_VERDICT_PASS,
                       _("The sheet is whole. The game draws its own stars on it."));
}

static void check_parallax(StudioBench *bench, StudioCheck *check)
{
    g_autoptr(StudioScene) scene = studio_fixture_portals();
    g_autoptr(StudioImage) deep =
        studio_bench_draw(bench, &(StudioProbe){scene, at_end, 0, DAYLIGHT});
    g_autoptr(StudioImage) flat = studio_bench_draw(
        bench, &(StudioProbe){scene, at_end, 0, DAYLIGHT " end.parallax_depth=0"});
    studio_check_judge(check, studio_check_compare(check, deep, flat) < least_change,
                       STUDIO_VERDICT_ADVICE,
                       _("The stars show no depth. Raise the parallax depth, or draw more of the "
                         "sheet."));
    studio_check_judge(check, true, STUDIO_VERDICT_PASS, _("The stars lie deep under the sheet."));
}

const StudioCheckInfo *studio_portal_checks(void)
{
    static const StudioCheckInfo checks[] = {
        {"nether-motion", N_("Nether sheet in motion"), &studio_nether_role, check_nether_motion},
        {"nether-see-through", N_("Seeing through the Nether sheet"), &studio_nether_role,
         check_see_through},
        {"end-outline", N_("End outline"), &studio_end_role, check_outline},
        {"end-parallax", N_("End parallax"), &studio_end_role, check_parallax},
        {0},
    };
    return checks;
}
