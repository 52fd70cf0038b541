#include "review/checks-private.h"

#include "config.h"
#include "materials/nether/settings.h"

#include <glib/gi18n-lib.h>

StudioImage *studio_bench_draw(StudioBench *bench, const StudioProbe *probe)
{
    g_autoptr(StudioMaterial) material = studio_material_copy(bench->material);
    if (!probe->shows_pack)
        studio_textures_keep_only_roles(&material->textures);
    g_auto(GStrv) assignments = g_strsplit(probe->settings ? probe->settings : "", " ", -1);
    for (char **assignment = assignments; *assignment; assignment++) {
        const bool assigned = studio_material_assign(material, *assignment, NULL);
        g_assert(assigned);
    }
    if (probe->nether)
        studio_textures_hold(&material->textures, &studio_nether_role, probe->nether);

    const StudioFrame frame = {probe->scene,
                               material,
                               probe->camera,
                               probe->time,
                               STUDIO_CHECK_WIDTH,
                               STUDIO_CHECK_HEIGHT,
                               .shoreless = probe->shoreless};
    StudioImage *picture =
        bench->error ? NULL : studio_renderer_capture(bench->renderer, &frame, &bench->error);
    return picture ? picture : studio_image_new_filled(frame.width, frame.height, 0);
}

void studio_check_measure(StudioCheck *check, double value, const char *format, ...)
{
    g_free(check->figure);
    va_list arguments;
    va_start(arguments, format);
    check->figure = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    check->value = value;
}

void studio_check_judge(StudioCheck *check, bool condition, StudioVerdict verdict,
                        const char *advice)
{
    if (!condition || check->advice)
        return;
    check->verdict = verdict;
    check->advice = g_strdup(advice);
}

void studio_check_show_halves(StudioCheck *check, const StudioImage *left, const StudioImage *right)
{
    g_clear_pointer(&check->picture, studio_image_unref);
    check->picture = studio_image_copy_rows(left, 0, left->height);
    const int middle = left->width / 2;
    for (int y = 0; y < left->height; y++) {
        for (int x = middle; x < left->width; x++)
            studio_image_set(check->picture, x, y, studio_image_get(right, x, y));
        studio_image_set(check->picture, middle, y, studio_pixel_from_rgb(0xffffff));
    }
}

double studio_check_compare(StudioCheck *check, const StudioImage *a, const StudioImage *b)
{
    const int count = studio_count_differing(a, b);
    const double percent = 100.0 * count / STUDIO_CHECK_AREA;
    studio_check_measure(check, percent, _("%d pixels differ (%ld %%)"), count, lround(percent));
    studio_check_show_halves(check, a, b);
    return percent;
}
