#include "review/checks-private.h"

#include "config.h"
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
static bool is_artists(const StudioReviewParams *params, StudioRole role)
{
    if (params->kit->recipe.pack)
        return params->kit->slots[role].artwork != NULL;
    return !studio_material_is_builtin(params->material, role);
}

/* Reports a role that cannot be checked, and returns whether it can. */
static bool take_stock(StudioReview *review, const StudioReviewParams *params, StudioRole role)
{
    const StudioKit *kit = params->kit;
    const StudioSlot *slot = studio_slot(role);
    const bool required = params->required & 1U << role;
    if (kit->slots[role].problem) {
        add_finding(review, slot->key, _(slot->label), STUDIO_VERDICT_FAIL, _("Cannot be read"),
                    kit->slots[role].problem);
        return false;
    }
    if (is_artists(params, role))
        return true;
    /* With nothing opened at all, the built-in lava is what is being looked at. */
    if (role == STUDIO_ROLE_LAVA && !required && !kit->recipe.pack &&
        !is_artists(params, STUDIO_ROLE_NETHER) && !is_artists(params, STUDIO_ROLE_END))
        return true;
    if (required || studio_role(role)->builtin || (kit->pack && role != STUDIO_ROLE_LAVA_MASK)) {
        g_autofree char *search = kit->pack ? studio_pack_describe_search(kit->pack, role) : NULL;
        add_finding(review, slot->key, _(slot->label),
                    required ? STUDIO_VERDICT_FAIL : STUDIO_VERDICT_MISSING,
                    kit->pack ? _("Not in the pack") : _("None was given"),
                    search ? search : _("Open an image for this role to have it checked."));
    }
    return false;
}

static void add_checks(GPtrArray *plan, const StudioCheckInfo *checks, unsigned roles)
{
    for (const StudioCheckInfo *info = checks; info->id; info++)
        if (roles & 1U << info->role)
            g_ptr_array_add(plan, (gpointer)info);
}

static StudioMaterial *plain_copy(const StudioMaterial *material)
{
    StudioMaterial *copy = material ? studio_material_copy(material) : studio_material_new();
    studio_material_adopt(copy, NULL, STUDIO_GROUPS_VIEW);
    studio_material_set(copy, STUDIO_VIEW_LOOK, STUDIO_LOOK_PLAIN);
    studio_material_set(copy, STUDIO_LAMPS_FLICKER, 0);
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
    studio_scene_dress(scene, bench->kit, false);
    return studio_bench_draw(
        bench, &(StudioProbe){scene, studio_scene_get_camera(scene), 0, "view.look=night"});
}

static void check_art(StudioReview *review, StudioBench *bench, const StudioReviewParams *params,
                      StudioProgress *progress)
{
    unsigned roles = 0;
    for (StudioRole role = 0; role < STUDIO_ROLE_COUNT; role++)
        roles |= (unsigned)take_stock(review, params, role) << role;
    for (int index = STUDIO_ROLE_COUNT; index < STUDIO_SLOT_COUNT; index++) {
        const StudioKitSlot *slot = &params->kit->slots[index];
        if (slot->problem || slot->note_is_fault)
            add_finding(review, studio_slot(index)->key, _(studio_slot(index)->label),
                        STUDIO_VERDICT_FAIL,
                        slot->problem ? _("Cannot be read") : _("Players will not see it as meant"),
                        slot->problem ? slot->problem : slot->note);
    }

    g_autoptr(StudioMaterial) material = plain_copy(params->material);
    g_autoptr(StudioMaterial) reduced = studio_material_copy(material);
    studio_material_set(reduced, STUDIO_GAME_TIER, STUDIO_TIER_LOW);
    bench->material = material;
    bench->reduced = reduced;
    g_autoptr(GPtrArray) plan = g_ptr_array_new();
    add_checks(plan, studio_art_checks(), roles);
    add_checks(plan, studio_lava_checks(), roles);
    add_checks(plan, studio_portal_checks(), roles);
    if (run_plan(review, bench, plan, progress) && roles & 1U << STUDIO_ROLE_LAVA)
        review->portrait = draw_portrait(bench);
}

/* The lava's checks take the artist's material. The portals' need sheets of known alpha. */
static void check_renderer(StudioReview *review, StudioBench *bench,
                           const StudioReviewParams *params, StudioProgress *progress)
{
    const unsigned lava = 1U << STUDIO_ROLE_LAVA;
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
    const StudioKit *kit = params->kit;
    StudioReview *review = g_new0(StudioReview, 1);
    review->title = g_strdup(params->title);
    review->path = kit->recipe.pack ? g_filename_display_name(kit->recipe.pack) : NULL;
    review->checks = g_array_new(FALSE, FALSE, sizeof(StudioCheck));
    g_array_set_clear_func(review->checks, clear_check);

    StudioBench bench = {.renderer = renderer, .kit = kit};
    if (kit->problem)
        add_finding(review, "pack", _("Pack"), STUDIO_VERDICT_FAIL, _("Cannot be read"),
                    kit->problem);
    else
        check_art(review, &bench, params, progress);
    g_array_sort(review->checks, compare_verdicts);
    if (params->renderer && !kit->problem)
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
