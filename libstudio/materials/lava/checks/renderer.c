/* Checks that no lava art can fail: they test Scoria and the graphics driver. */
#include "materials/lava/checks/lists.h"

#include "config.h"
#include "materials/lava/checks/fixtures.h"
#include "review/probe.h"

#include <glib/gi18n-lib.h>

static const StudioCamera at_slab = {.eye = {{16, 1.8f, 5}}, .target = {{16, 0.4f, 0}}, .fov = 48};

static void check_continuity(StudioCheckContext *context, StudioCheck *check)
{
    g_autoptr(StudioScene) whole = studio_fixture_slab(false);
    g_autoptr(StudioScene) split = studio_fixture_slab(true);
    studio_check_same(context, check, &(StudioProbe){.scene = whole, .camera = at_slab, .time = 2},
                      &(StudioProbe){.scene = split, .camera = at_slab, .time = 2});
}

static void check_shore(StudioCheckContext *context, StudioCheck *check)
{
    g_autoptr(StudioScene) slab = studio_fixture_slab(false);
    StudioProbe shoreless = {.scene = slab, .camera = at_slab, .time = 2};
    StudioProbe flat = shoreless;
    shoreless.shoreless = true;
    flat.settings = "lava.crust_height=0";
    studio_check_same(context, check, &shoreless, &flat);
}

const StudioCheckKind studio_lava_renderer_checks[] = {
    {.id = "continuity", .title = N_("No seam between meshes at x = 16"), .run = check_continuity},
    {.id = "shore", .title = N_("Flat at zero shore coverage"), .run = check_shore},
    {0},
};
