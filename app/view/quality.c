#include "view/quality.h"

#include <glib.h>

enum {
    SAMPLES_PER_PIXEL = 4,
    SLOW_FRAMES_TO_DROP = 2, /* One alone may have compiled a shader. */
};

static const double budget_seconds = 0.02;

/* They are few, as each new size costs new buffers. */
static const float shares[] = {1, 0.7f, 0.5f, 0.35f};

float scoria_view_quality_share(ScoriaViewQuality quality)
{
    return shares[quality.step];
}

ScoriaViewQuality scoria_view_choose_quality(ScoriaViewPace pace,
                                             const ScoriaViewSituation *situation)
{
    const bool small_enough =
        (gint64)situation->width * situation->height <= SCORIA_MAX_SUPERSAMPLED_PIXELS;
    const bool keeps_up = !situation->on_software && !situation->on_dense_screen &&
                          pace.slow_supersampled_frames < SLOW_FRAMES_TO_DROP &&
                          pace.moving_step == 0;
    return (ScoriaViewQuality){
        .supersample = situation->may_supersample && small_enough &&
                       (keeps_up || situation->activity == SCORIA_VIEW_AT_REST),
        .step = situation->activity == SCORIA_VIEW_MOVING ? pace.moving_step : 0,
    };
}

/* A whole frame tells what a smaller one should cost. A smaller one can only turn out too slow. */
static int affordable_step(int used, double seconds)
{
    const double allowed = used > 0 ? 1.5 * budget_seconds : budget_seconds;
    int step = used;
    for (; step < (int)G_N_ELEMENTS(shares) - 1; step++) {
        const double side = shares[step] / shares[used];
        if (seconds * side * side <= allowed)
            break;
    }
    return step;
}

ScoriaViewPace scoria_view_learn_pace(ScoriaViewPace pace, ScoriaViewQuality used, double seconds)
{
    if (used.supersample && seconds <= budget_seconds)
        return (ScoriaViewPace){0};
    if (used.supersample) {
        pace.slow_supersampled_frames = MIN(pace.slow_supersampled_frames + 1, SLOW_FRAMES_TO_DROP);
        return pace;
    }
    pace.moving_step = affordable_step(used.step, seconds);
    /* Supersampling comes back only when it must fit, so that it never flickers on and off. */
    if (used.step == 0 && seconds * SAMPLES_PER_PIXEL <= budget_seconds)
        pace.slow_supersampled_frames = 0;
    return pace;
}
