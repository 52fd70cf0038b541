#include "review/common-checks.h"

#include "config.h"
#include "image/warnings.h"
#include "review/pictures.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

enum {
    LEAST_SEAM_STEP = 8, /* Out of 255. A smaller step cannot be seen, however even the tile. */
};

static const double worst_seam = 1.5;
static const double faint_seam = 1.2;

void studio_check_strip(StudioCheckContext *context, StudioCheck *check)
{
    const StudioArtwork *artwork = studio_check_get_artwork(context);
    StudioLibrary *library = studio_material_get_library(context->material);
    const StudioTexture *texture = studio_library_get(library, context->role->key);
    const char *remark = library->pack && texture->in_pack
                             ? studio_pack_get_finding(library->pack, context->role->key)->remark
                             : NULL;
    g_autofree char *shape = studio_warn_of_shape(artwork);
    studio_check_show_frames(check, artwork);
    studio_check_measure(
        check, artwork->frame_count,
        ngettext("%s: %d frame of %d×%d", "%s: %d frames of %d×%d", (gulong)artwork->frame_count),
        artwork->name, artwork->frame_count, artwork->first_frame->width,
        artwork->first_frame->height);
    studio_check_judge(check, texture->note_is_fault, STUDIO_VERDICT_FAIL, texture->note);
    studio_check_judge(check, shape, STUDIO_VERDICT_ADVICE, shape);
    studio_check_judge(check, artwork->sidecar_problem, STUDIO_VERDICT_ADVICE,
                       artwork->sidecar_problem);
    studio_check_judge(check, texture->note, STUDIO_VERDICT_ADVICE, texture->note);
    studio_check_judge(check, remark, STUDIO_VERDICT_ADVICE, remark);
    studio_check_judge(check, true, STUDIO_VERDICT_PASS, _("The strip cuts into whole frames."));
}

/* The mean step between a column, or a row, and the next; after the last comes the first. */
static double step_after(const StudioImage *frame, int line, bool rows)
{
    const int length = rows ? frame->width : frame->height;
    const int next = (line + 1) % (rows ? frame->height : frame->width);
    int sum = 0;
    for (int i = 0; i < length; i++) {
        const StudioPixel a = studio_image_get(frame, rows ? i : line, rows ? line : i);
        const StudioPixel b = studio_image_get(frame, rows ? i : next, rows ? next : i);
        sum += abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
    }
    return sum / (3.0 * length);
}

/* The step at the wrap over the largest inside, which the artist meant to be there. */
static double seam_ratio(const StudioImage *frame, bool rows)
{
    const int last = (rows ? frame->height : frame->width) - 1;
    double largest = LEAST_SEAM_STEP / faint_seam;
    for (int line = 0; line < last; line++)
        largest = fmax(largest, step_after(frame, line, rows));
    return step_after(frame, last, rows) / largest;
}

void studio_check_seam(StudioCheckContext *context, StudioCheck *check)
{
    const double across = seam_ratio(studio_check_get_artwork(context)->first_frame, false);
    const double down = seam_ratio(studio_check_get_artwork(context)->first_frame, true);
    studio_check_show_repeated(check, studio_check_get_artwork(context));
    studio_check_measure(check, fmax(across, down),
                         _("The step at the edge is %ld %% of the largest inside"),
                         lround(100 * fmax(across, down)));
    studio_check_judge(check, fmin(across, down) > worst_seam, STUDIO_VERDICT_FAIL,
                       _("No edge matches its opposite. Offset the frame by half each way in your "
                         "paint program, and paint over the cross."));
    studio_check_judge(check, across > worst_seam, STUDIO_VERDICT_FAIL,
                       _("The left and right edges do not match. Offset the frame by half its "
                         "width in your paint program, and paint over the line."));
    studio_check_judge(check, down > worst_seam, STUDIO_VERDICT_FAIL,
                       _("The first frame’s top and bottom edges do not match. Offset it by half "
                         "its height in your paint program, and paint over the line."));
    studio_check_judge(check, fmax(across, down) > faint_seam, STUDIO_VERDICT_ADVICE,
                       _("A faint line may show where the frame repeats. Look for it in the "
                         "picture, and soften the edges if you find it."));
    studio_check_judge(check, true, STUDIO_VERDICT_PASS,
                       _("The first frame repeats without a visible line."));
}
