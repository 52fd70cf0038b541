#include "review/checks-private.h"

#include "clients/goanna/settings.h"
#include "config.h"
#include "materials/end/settings.h"
#include "materials/lava/settings.h"
#include "materials/nether/settings.h"
#include "scene/io/presets.h"

#include <glib/gi18n-lib.h>

const StudioChoice *studio_verdicts(void)
{
    static const StudioChoice verdicts[STUDIO_VERDICT_COUNT] = {
        [STUDIO_VERDICT_PASS] = {"pass", N_("Passed")},
        [STUDIO_VERDICT_MISSING] = {"missing", N_("Missing")},
        [STUDIO_VERDICT_ADVICE] = {"advice", N_("Advice")},
        [STUDIO_VERDICT_FAIL] = {"fail", N_("Failed")},
    };
    return verdicts;
}

static void clear_check(gpointer data)
{
    StudioCheck *check = data;
    g_free(check->figure);
    g_free(check->advice);
    g_clear_pointer(&check->picture, studio_image_unref);
}

static void add_finding(StudioReview *review, const char *id, const char *title,
                        StudioVerdict verdict, const char *figure, const char *advice)
{
    const StudioCheck check = {id, title, verdict, NAN, g_strdup(figure), g_strdup(advice)};
    g_array_append_val(review->checks, check);
}

/* With a pack, only what the pack or a lone file gave counts. */
static bool is_artists(const StudioReviewParams *params, const StudioRole *role)
{
    if (studio_material_get_library(params->material)->sources->pack)
        return studio_library_get(studio_material_get_library(params->material), role->key)
                   ->artwork != NULL;
    return !studio_textures_is_builtin(&params->material->textures, role);
}

/* Reports a role that cannot be checked, and returns whether it can. */
static bool take_stock(StudioReview *review, const StudioReviewParams *params,
                       const StudioRole *role)
{
    StudioLibrary *library = studio_material_get_library(params->material);

    const bool required = params->required & 1U << studio_role_index(role);
    if (studio_library_get(library, role->key)->problem) {
        add_finding(review, role->key, _(role->label), STUDIO_VERDICT_FAIL, _("Cannot be read"),
                    studio_library_get(library, role->key)->problem);
        return false;
    }
    if (is_artists(params, role))
        return true;
    /* With nothing opened at all, the built-in lava is what is being looked at. */
    if (role == &studio_lava_role && !required && !library->sources->pack &&
        !is_artists(params, &studio_nether_role) && !is_artists(params, &studio_end_role))
        return true;
    if (required || role->builtin || (library->pack && role != &studio_lava_mask_role)) {
        g_autofree char *search =
            library->pack ? studio_pack_describe_search(library->pack, role->key) : NULL;
        add_finding(review, role->key, _(role->label),
                    required ? STUDIO_VERDICT_FAIL : STUDIO_VERDICT_MISSING,
                    library->pack ? _("Not in the pack") : _("None was given"),
                    search ? search : _("Open an image for this role to have it checked."));
    }
    return false;
}

static void add_checks(GPtrArray *plan, const StudioCheckInfo *checks, unsigned roles)
{
    for (const StudioCheckInfo *info = checks; info->id; info++)
        if (roles & 1U << studio_role_index(info->role))
            g_ptr_array_add(plan, (gpointer)info);
}

static StudioMaterial *plain_copy(const StudioMaterial *material)
{
    StudioMaterial *copy = material ? studio_material_copy(material) : studio_material_new();
    copy->view = studio_view_for_player_of(NULL, &copy->view);
    studio_material_set(copy, &studio_view_look, STUDIO_LOOK_PLAIN);
    studio_material_set(copy, &studio_lamps_flicker, 0);
    return copy;
}

static bool run_plan(StudioReview *review, StudioBench *bench, const GPtrArray *plan,
                     StudioProgress *progress)
{
    for (guint i = 0; i < plan->len; i++) {
        if (bench->error || !studio_progress_step(progress, i, plan->len, &bench->error))
            return false;
        const StudioCheckInfo *info = plan->pdata[i];
        StudioCheck check = {info->id, _(info->title)};
        bench->role = info->role;
        info->run(bench, &check);
        g_array_append_val(review->checks, check);
    }
    return !bench->error;
}

static StudioImage *draw_portrait(StudioBench *bench)
{
    g_autoptr(StudioScene) scene = studio_preset_load(studio_presets()->name);

    return studio_bench_draw(bench, &(StudioProbe){scene, studio_scene_get_camera(scene), 0,
                                                   "view.look=night", .shows_pack = true});
}

static void check_art(StudioReview *review, StudioBench *bench, const StudioReviewParams *params,
                      StudioProgress *progress)
{
    unsigned roles = 0;
    STUDIO_EACH (StudioRole, role, studio_roles())
        roles |= (unsigned)take_stock(review, params, role) << studio_role_index(role);
    studio_library_read(studio_material_get_library(params->material), studio_known_textures());
    STUDIO_EACH (char, name, studio_known_textures()) {
        const StudioTexture *slot =
            studio_library_get(studio_material_get_library(params->material), name);
        if (!studio_role_find(name) && (slot->problem || slot->note_is_fault))
            add_finding(review, name, studio_texture_label(name), STUDIO_VERDICT_FAIL,
                        slot->problem ? _("Cannot be read") : _("Players will not see it as meant"),
                        slot->problem ? slot->problem : slot->note);
    }

    g_autoptr(StudioMaterial) material = plain_copy(params->material);
    g_autoptr(StudioMaterial) reduced = studio_material_copy(material);
    studio_material_set(reduced, &studio_game_tier, STUDIO_TIER_LOW);
    bench->material = material;
    bench->reduced = reduced;
    g_autoptr(GPtrArray) plan = g_ptr_array_new();
    add_checks(plan, studio_art_checks(), roles);
    add_checks(plan, studio_drawn_lava_checks(), roles);
    add_checks(plan, studio_portal_checks(), roles);
    if (run_plan(review, bench, plan, progress) &&
        roles & 1U << studio_role_index(&studio_lava_role))
        review->portrait = draw_portrait(bench);
}

/* The lava's checks take the artist's material. The portals' need sheets of known alpha. */
static void check_renderer(StudioReview *review, StudioBench *bench,
                           const StudioReviewParams *params, StudioProgress *progress)
{
    const unsigned lava = 1U << studio_role_index(&studio_lava_role);
    for (int portals = 0; portals <= 1; portals++) {
        g_autoptr(StudioMaterial) material = plain_copy(portals ? NULL : params->material);
        g_autoptr(GPtrArray) plan = g_ptr_array_new();
        add_checks(plan, studio_renderer_checks(), portals ? ~lava : lava);
        bench->material = material;
        run_plan(review, bench, plan, progress);
    }
}

/* The sort is stable, so checks of one verdict keep their order. */
static int compare_verdicts(gconstpointer a, gconstpointer b)
{
    return (int)((const StudioCheck *)b)->verdict - (int)((const StudioCheck *)a)->verdict;
}

StudioReview *studio_review_run(StudioRenderer *renderer, const StudioReviewParams *params,
                                StudioProgress *progress, GError **error)
{
    StudioLibrary *library = studio_material_get_library(params->material);
    StudioReview *review = g_new0(StudioReview, 1);
    review->title = g_strdup(params->title);
    review->path = library->sources->pack ? g_filename_display_name(library->sources->pack) : NULL;
    review->checks = g_array_new(FALSE, FALSE, sizeof(StudioCheck));
    g_array_set_clear_func(review->checks, clear_check);

    StudioBench bench = {.renderer = renderer};
    if (library->problem)
        add_finding(review, "pack", _("Pack"), STUDIO_VERDICT_FAIL, _("Cannot be read"),
                    library->problem);
    else
        check_art(review, &bench, params, progress);
    g_array_sort(review->checks, compare_verdicts);
    if (params->renderer && !library->problem)
        check_renderer(review, &bench, params, progress);
    if (!bench.error)
        return review;
    g_propagate_error(error, bench.error);
    studio_review_free(review);
    return NULL;
}

void studio_review_free(StudioReview *review)
{
    g_free(review->title);
    g_free(review->path);
    g_array_unref(review->checks);
    g_clear_pointer(&review->portrait, studio_image_unref);
    g_free(review);
}

int studio_review_count(const StudioReview *review, StudioVerdict verdict)
{
    int count = 0;
    for (guint i = 0; i < review->checks->len; i++)
        count += g_array_index(review->checks, StudioCheck, i).verdict == verdict;
    return count;
}

char *studio_review_summarise(const StudioReview *review)
{
    GString *summary = g_string_new(NULL);
    for (int verdict = STUDIO_VERDICT_COUNT - 1; verdict >= 0; verdict--) {
        const int count = studio_review_count(review, (StudioVerdict)verdict);
        if (count > 0)
            g_string_append_printf(summary, "%s%s: %d", summary->len > 0 ? " · " : "",
                                   _(studio_verdicts()[verdict].label), count);
    }
    return g_string_free(summary, FALSE);
}
