#include "review/probe.h"

#include "config.h"
#include "review/fixtures.h"
#include "review/pictures.h"

#include <glib/gi18n-lib.h>

StudioImage *studio_probe_draw(StudioCheckContext *context, const StudioProbe *probe)
{
    g_autoptr(StudioMaterial) material = studio_material_copy(context->material);
    if (!probe->shows_pack)
        studio_textures_keep_only_roles(&material->textures);
    g_auto(GStrv) assignments = g_strsplit(probe->settings ? probe->settings : "", " ", -1);
    for (char **assignment = assignments; *assignment; assignment++) {
        const bool assigned = studio_material_assign(material, *assignment, NULL);
        g_assert(assigned);
    }
    if (probe->artwork)
        studio_textures_hold(&material->textures, context->role, probe->artwork);

    const StudioFrame frame = {
        .scene = probe->scene,
        .material = material,
        .camera = probe->camera,
        .time = probe->time,
        .width = STUDIO_CHECK_WIDTH,
        .height = STUDIO_CHECK_HEIGHT,
        .shoreless = probe->shoreless,
    };
    StudioImage *picture =
        context->error ? NULL : studio_renderer_capture(context->renderer, &frame, &context->error);
    return picture ? picture : studio_image_new_filled(frame.width, frame.height, 0);
}

double studio_check_compare(StudioCheck *check, const StudioImage *a, const StudioImage *b)
{
    const int count = studio_count_differing(a, b);
    const double percent = 100.0 * count / STUDIO_CHECK_AREA;
    studio_check_measure(check, percent, _("%d pixels differ (%ld %%)"), count, lround(percent));
    studio_check_show_halves(check, a, b);
    return percent;
}

double studio_check_compare_probes(StudioCheckContext *context, StudioCheck *check,
                                   const StudioProbe *first, const StudioProbe *second)
{
    g_autoptr(StudioImage) a = studio_probe_draw(context, first);
    g_autoptr(StudioImage) b = studio_probe_draw(context, second);
    return studio_check_compare(check, a, b);
}

void studio_check_same(StudioCheckContext *context, StudioCheck *check, const StudioProbe *first,
                       const StudioProbe *second)
{
    const double changed = studio_check_compare_probes(context, check, first, second);
    studio_check_judge_renderer(check, changed < STUDIO_SAME_BELOW);
}

vec3s studio_check_flood(StudioCheckContext *context, StudioCheck *check, StudioScene *scene,
                         StudioProbe probe)
{
    probe.scene = scene;
    g_autoptr(StudioImage) dry = studio_probe_draw(context, &probe);
    studio_fixture_flood(scene, scene->world->bounds.max.y);
    g_autoptr(StudioImage) wet = studio_probe_draw(context, &probe);
    studio_check_show_halves(check, dry, wet);
    return glms_vec3_div(studio_mean_color(wet, 0.3f),
                         glms_vec3_adds(studio_mean_color(dry, 0.3f), FLT_EPSILON));
}

void studio_check_absorption(StudioCheckContext *context, StudioCheck *check, StudioScene *scene,
                             StudioProbe probe)
{
    const vec3s kept = studio_check_flood(context, check, scene, probe);
    studio_check_measure(check, 100.0 * kept.x, _("%.0f %% of red and %.0f %% of blue are kept"),
                         100.0 * kept.x, 100.0 * kept.z);
    studio_check_judge_renderer(check, kept.x < 0.6f && kept.x < 0.75f * kept.z);
}
