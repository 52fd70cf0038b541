/* What can be told from the pixels alone. */
#include "review/checks-private.h"

#include "config.h"
#include "image/warnings.h"
#include "materials/end/settings.h"
#include "materials/lava/settings.h"
#include "materials/nether/settings.h"
#include "render/flat-view.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

enum {
    BACKDROP = 0x161618,
    SHEET_COLUMNS = 4,
    SHEET_ROWS = 2,
    SHEET_GAP = 4,
    LEAST_SEAM_STEP = 8, /* Out of 255. A smaller step cannot be seen, however even the tile. */
};

static const double worst_seam = 1.5;
static const double faint_seam = 1.2;
static const float most_crust = 0.75f;
static const float least_crust = 0.1f;
static const float enough_strength = 0.9f;
static const float too_bright = 0.2f; /* The game weakens the crust from this luminance on. */

static const StudioArtwork *artwork_of(const StudioBench *bench)
{
    return studio_material_get_artwork(bench->material, bench->role);
}

static StudioImage *blank_picture(void)
{
    return studio_image_new_filled(STUDIO_CHECK_WIDTH, STUDIO_CHECK_HEIGHT, BACKDROP);
}

static StudioImage *show_frames(const StudioArtwork *artwork)
{
    StudioImage *picture = blank_picture();
    const int cell = STUDIO_CHECK_WIDTH / SHEET_COLUMNS;
    const int shown = MIN(artwork->frame_count, SHEET_COLUMNS * SHEET_ROWS);
    for (int i = 0; i < shown; i++) {
        g_autoptr(StudioImage) frame =
            studio_artwork_picture(artwork, (StudioMoment){i * artwork->frame_count / shown},
                                   cell - SHEET_GAP, cell - SHEET_GAP);
        studio_image_lay(picture, frame, i % SHEET_COLUMNS * cell + SHEET_GAP / 2,
                         (STUDIO_CHECK_HEIGHT - SHEET_ROWS * cell) / 2 + i / SHEET_COLUMNS * cell);
    }
    return picture;
}

static StudioImage *show_repeated(const StudioArtwork *artwork)
{
    StudioImage *picture = blank_picture();
    studio_flat_view_lay(picture, 0, picture->width, artwork, (StudioMoment){0}, true);
    return picture;
}

static StudioImage *show_pair(const StudioImage *left, const StudioImage *right)
{
    StudioImage *picture = blank_picture();
    const int top = (STUDIO_CHECK_HEIGHT - left->height) / 2;
    studio_image_lay(picture, left, SHEET_GAP, top);
    studio_image_lay(picture, right, STUDIO_CHECK_WIDTH / 2 + SHEET_GAP, top);
    return picture;
}

static StudioImage *half_tile(const StudioArtwork *artwork)
{
    const int side = STUDIO_CHECK_WIDTH / 2 - 2 * SHEET_GAP;
    return studio_artwork_picture(artwork, (StudioMoment){0}, side, side);
}

static void check_strip(StudioBench *bench, StudioCheck *check)
{
    const StudioArtwork *artwork = artwork_of(bench);
    StudioLibrary *library = studio_material_get_library(bench->material);
    const StudioTexture *slot = studio_library_get(library, bench->role->key);
    const char *remark = library->pack && slot->in_pack
                             ? studio_pack_get_finding(library->pack, bench->role->key)->remark
                             : NULL;
    g_autofree char *shape = studio_warn_of_shape(artwork);
    check->picture = show_frames(artwork);
    studio_check_measure(
        check, artwork->frame_count,
        ngettext("%s: %d frame of %d×%d", "%s: %d frames of %d×%d", (gulong)artwork->frame_count),
        artwork->name, artwork->frame_count, artwork->first_frame->width,
        artwork->first_frame->height);
    studio_check_judge(check, slot->note_is_fault, STUDIO_VERDICT_FAIL, slot->note);
    studio_check_judge(check, shape, STUDIO_VERDICT_ADVICE, shape);
    studio_check_judge(check, artwork->sidecar_problem, STUDIO_VERDICT_ADVICE,
                       artwork->sidecar_problem);
    studio_check_judge(check, slot->note, STUDIO_VERDICT_ADVICE, slot->note);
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

static void check_seam(StudioBench *bench, StudioCheck *check)
{
    const double across = seam_ratio(artwork_of(bench)->first_frame, false);
    const double down = seam_ratio(artwork_of(bench)->first_frame, true);
    check->picture = show_repeated(artwork_of(bench));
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

static void check_crust_share(StudioBench *bench, StudioCheck *check)
{
    const float share = studio_lava_crust_share(bench->material);
    g_autoptr(StudioImage) tile = half_tile(artwork_of(bench));
    g_autoptr(StudioImage) mask = studio_lava_draw_mask(bench->material, tile->width);
    check->picture = show_pair(tile, mask);
    studio_check_measure(check, 100.0 * share, _("%ld %% crust"), lroundf(100 * share));
    studio_check_judge(check, share > most_crust, STUDIO_VERDICT_ADVICE,
                       _("Little melt is left. Paint more of the first frame bright, or lower the "
                         "crust range."));
    studio_check_judge(check, share < least_crust, STUDIO_VERDICT_ADVICE,
                       _("There is hardly any crust. If you want some, paint dark rock over a "
                         "fifth of the first frame or more."));
    studio_check_judge(check, true, STUDIO_VERDICT_PASS, _("Crust and melt both have room."));
}

static void check_contrast(StudioBench *bench, StudioCheck *check)
{
    const StudioCrust crust = studio_artwork_crust(artwork_of(bench));
    const bool weak = crust.strength < enough_strength;
    check->picture = show_repeated(artwork_of(bench));
    studio_check_measure(check, 100.0 * crust.strength, _("The game applies %ld %% of its crust"),
                         lroundf(100 * crust.strength));
    studio_check_judge(check, weak && crust.low > too_bright, STUDIO_VERDICT_ADVICE,
                       _("The art is too bright for full crust. For raised rock, paint the darkest "
                         "fifth of the first frame darker than mid grey."));
    studio_check_judge(check, weak, STUDIO_VERDICT_ADVICE,
                       _("The art is too flat for full crust. For raised rock, set its dark and "
                         "bright parts further apart."));
    studio_check_judge(check, true, STUDIO_VERDICT_PASS,
                       _("Dark and bright are far enough apart to raise rock."));
}

static void check_reduction(StudioBench *bench, StudioCheck *check)
{
    const StudioArtwork *artwork = artwork_of(bench);
    const StudioArtwork *kept = studio_material_get_drawn(bench->reduced, bench->role);
    g_autoptr(StudioImage) whole = half_tile(artwork);
    g_autoptr(StudioImage) reduced = half_tile(kept);
    check->picture = show_pair(whole, reduced);
    studio_check_measure(check, kept->first_frame->width,
                         _("%d of %d pixels across are kept on the Low tier"),
                         kept->first_frame->width, artwork->first_frame->width);
    studio_check_judge(check, kept != artwork, STUDIO_VERDICT_ADVICE,
                       _("The game reduces this art. It limits the whole strip’s size, so fewer "
                         "frames may keep more detail; it draws only the first anyway."));
    studio_check_judge(check, true, STUDIO_VERDICT_PASS, _("Every graphics tier keeps it whole."));
}

const StudioCheckInfo *studio_art_checks(void)
{
    static const StudioCheckInfo checks[] = {
        {"lava-strip", N_("Lava strip"), &studio_lava_role, check_strip},
        {"seam", N_("Seam where the tile wraps"), &studio_lava_role, check_seam},
        {"crust-share", N_("Crust share"), &studio_lava_role, check_crust_share},
        {"contrast", N_("Contrast for crust"), &studio_lava_role, check_contrast},
        {"reduction", N_("Size in the game"), &studio_lava_role, check_reduction},
        {"flowing-strip", N_("Flowing strip"), &studio_lava_flowing_role, check_strip},
        {"nether-strip", N_("Nether strip"), &studio_nether_role, check_strip},
        {"end-strip", N_("End strip"), &studio_end_role, check_strip},
        {0},
    };
    return checks;
}
