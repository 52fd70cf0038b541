/* The view's choice of quality, played against drivers of made-up speeds. */
#include "support/support.h"
#include "view/quality.h"

enum {
    SETTLING_FRAMES = 6
};

typedef struct {
    ScoriaViewSituation situation;
    double fixed_seconds, whole_seconds; /* For any frame, and for one sample in every pixel. */
    ScoriaViewPace pace;
} Machine;

static Machine card(double whole_seconds)
{
    return (Machine){.situation = {.width = 1600, .height = 900, .may_supersample = true},
                     .whole_seconds = whole_seconds};
}

static double cost(const Machine *machine, ScoriaViewQuality quality)
{
    const double share = scoria_view_quality_share(quality);
    return machine->fixed_seconds +
           machine->whole_seconds * share * share * (quality.supersample ? 4 : 1);
}

/* Returns the quality of the last frame. */
static ScoriaViewQuality run(Machine *machine, ScoriaViewActivity activity, int frames)
{
    machine->situation.activity = activity;
    ScoriaViewQuality quality = {0};
    for (int i = 0; i < frames; i++) {
        quality = scoria_view_choose_quality(machine->pace, &machine->situation);
        g_assert_false(quality.supersample && scoria_view_quality_share(quality) < 1);
        machine->pace = scoria_view_learn_pace(machine->pace, quality, cost(machine, quality));
    }
    return quality;
}

static void test_supersampling_is_dropped_before_resolution(void)
{
    Machine quick = card(0.002);
    g_assert_true(run(&quick, SCORIA_VIEW_MOVING, SETTLING_FRAMES).supersample);

    Machine middling = card(0.012);
    const ScoriaViewQuality plain = run(&middling, SCORIA_VIEW_MOVING, SETTLING_FRAMES);
    g_assert_false(plain.supersample);
    g_assert_cmpfloat(scoria_view_quality_share(plain), ==, 1);

    Machine slow = card(0.06);
    g_assert_cmpfloat(scoria_view_quality_share(run(&slow, SCORIA_VIEW_MOVING, SETTLING_FRAMES)),
                      ==, 0.5);
    g_assert_true(run(&slow, SCORIA_VIEW_AT_REST, 1).supersample);
}

static void test_playback_drops_supersampling_and_takes_it_up_again(void)
{
    Machine machine = card(0.06);
    const ScoriaViewQuality quality = run(&machine, SCORIA_VIEW_CHANGING, SETTLING_FRAMES);
    g_assert_false(quality.supersample);
    g_assert_cmpfloat(scoria_view_quality_share(quality), ==, 1);
    machine.whole_seconds = 0.002;
    g_assert_true(run(&machine, SCORIA_VIEW_CHANGING, 2).supersample);
}

static void test_one_slow_frame_changes_nothing(void)
{
    Machine machine = card(0.5);
    run(&machine, SCORIA_VIEW_CHANGING, 1);
    machine.whole_seconds = 0.002;
    g_assert_true(run(&machine, SCORIA_VIEW_MOVING, 1).supersample);
}

static void test_a_huge_view_or_the_plain_look_is_never_supersampled(void)
{
    Machine huge = card(0.001);
    huge.situation.width = 3840;
    huge.situation.height = 2160;
    Machine plain = card(0.001);
    plain.situation.may_supersample = false;
    for (ScoriaViewActivity each = SCORIA_VIEW_AT_REST; each <= SCORIA_VIEW_MOVING; each++) {
        g_assert_false(run(&huge, each, 1).supersample);
        g_assert_false(run(&plain, each, 1).supersample);
    }
}

static void test_software_and_dense_screens_supersample_only_at_rest(void)
{
    for (int software = 0; software < 2; software++) {
        Machine machine = card(0.001);
        machine.situation.on_software = software;
        machine.situation.on_dense_screen = !software;
        g_assert_true(run(&machine, SCORIA_VIEW_AT_REST, 1).supersample);
        g_assert_false(run(&machine, SCORIA_VIEW_CHANGING, 1).supersample);
        g_assert_false(run(&machine, SCORIA_VIEW_MOVING, 1).supersample);
    }
}

/* Whatever came before, a steady load settles on one quality that keeps up if any can. */
static void test_a_steady_load_never_flickers(void)
{
    Machine machine = card(0);
    for (int round = 0; round < 5000; round++) {
        machine.fixed_seconds = g_test_rand_double_range(0, 0.01);
        machine.whole_seconds = 0.0005 * pow(200, g_test_rand_double());
        const ScoriaViewActivity activity = support_random(SCORIA_VIEW_AT_REST, SCORIA_VIEW_MOVING);
        const ScoriaViewQuality settled = run(&machine, activity, SETTLING_FRAMES);
        for (int i = 0; i < SETTLING_FRAMES; i++) {
            const ScoriaViewQuality next = run(&machine, activity, 1);
            g_assert_cmpint(next.supersample, ==, settled.supersample);
            g_assert_cmpint(next.step, ==, settled.step);
        }
        if (activity == SCORIA_VIEW_MOVING)
            g_assert_cmpfloat(cost(&machine, settled), <=, 1 / 30.0);
        else
            g_assert_cmpfloat(scoria_view_quality_share(settled), ==, 1);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(supersampling_is_dropped_before_resolution);
    ADD_TEST(playback_drops_supersampling_and_takes_it_up_again);
    ADD_TEST(one_slow_frame_changes_nothing);
    ADD_TEST(a_huge_view_or_the_plain_look_is_never_supersampled);
    ADD_TEST(software_and_dense_screens_supersample_only_at_rest);
    ADD_TEST(a_steady_load_never_flickers);
    return g_test_run();
}
