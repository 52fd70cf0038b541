/* The job queue, with no window. Jobs are held at gates, so that no test depends on timing. */
#include "jobs/jobs.h"
#include "support/support.h"

#include <pthread.h>

/* What one job is to do, and what became of it. */
typedef struct {
    atomic_bool held; /* It waits until this is cleared, or it is cancelled. */
    bool deaf;        /* It does not notice being cancelled. */
    bool breaks;
    int frames; /* To draw. */
    atomic_int calls;
    int started, ended; /* By one count over all jobs. */
    pthread_t thread;
    bool finished, cancelled, freed;
} Probe;

static atomic_int moments;

#define RUN_UNTIL(condition)                                                                       \
    while (!(condition))                                                                           \
    spin()

static void spin(void)
{
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(200);
}

static bool work(gpointer data, StudioProgress *progress, GError **error)
{
    Probe *probe = data;
    probe->started = ++moments;
    probe->thread = pthread_self();
    probe->calls++;
    while (probe->held) {
        if (!probe->deaf && !studio_progress_step(progress, 1, 2, error))
            return false;
        g_usleep(200);
    }
    probe->ended = ++moments;
    return !probe->breaks || studio_fail(error, STUDIO_ERROR_INVALID, "It broke");
}

static bool draw(gpointer data, StudioCompositor *compositor, StudioProgress *progress,
                 GError **error)
{
    g_assert_nonnull(studio_compositor_get_renderer(compositor));
    return work(data, progress, error);
}

static bool has_more_to_draw(gconstpointer probe)
{
    return ((const Probe *)probe)->calls < ((const Probe *)probe)->frames;
}

static void finish(gpointer owner G_GNUC_UNUSED, gpointer probe)
{
    ((Probe *)probe)->finished = true;
}

static bool fail(gpointer owner G_GNUC_UNUSED, gpointer probe, const GError *error)
{
    ((Probe *)probe)->cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    return false;
}

static void mark_freed(gpointer probe)
{
    g_assert_false(((Probe *)probe)->freed);
    ((Probe *)probe)->freed = true;
}

#define KIND(...)                                                                                  \
    {                                                                                              \
        .activity = "Working", .failure = "Failed", .finish = finish, .fail = fail,                \
        .free = mark_freed, __VA_ARGS__                                                            \
    }

static const ScoriaJobKind quick = KIND(.work = work);
static const ScoriaJobKind saving = KIND(.work = work, .lane = SCORIA_LANE_SAVE);
static const ScoriaJobKind slow = KIND(.work = work, .lane = SCORIA_LANE_LONG);
static const ScoriaJobKind preview = KIND(.draw = draw, .supersedes = true);
static const ScoriaJobKind recording = KIND(.draw = draw, .has_more_to_draw = has_more_to_draw);
static const ScoriaJobKind checked = KIND(.check = work, .draw = draw);

static guint count_listed(ScoriaJobs *jobs)
{
    g_autoptr(GArray) list = scoria_jobs_list(jobs);
    return list->len;
}

static void test_a_save_and_a_read_wait_for_neither_drawing_nor_long_work(void)
{
    g_autoptr(ScoriaJobs) jobs = scoria_jobs_new();
    Probe stuck[4] = {{.held = true}, {.held = true}, {.held = true}, {.held = true}};
    for (size_t i = 0; i < G_N_ELEMENTS(stuck); i++)
        scoria_jobs_add(jobs, i == 0 ? &preview : &slow, NULL, &stuck[i]);
    Probe save = {0};
    Probe read = {0};
    scoria_jobs_add_write(jobs, &saving, NULL, &save, support_path("a"));
    scoria_jobs_add(jobs, &quick, NULL, &read);
    RUN_UNTIL(save.finished && read.finished);
    g_assert_cmpuint(count_listed(jobs), ==, G_N_ELEMENTS(stuck));
    scoria_jobs_close(jobs);
}

static void test_a_preview_is_drawn_between_two_frames_of_a_recording(void)
{
    g_autoptr(ScoriaJobs) jobs = scoria_jobs_new();
    Probe clip = {.held = true, .frames = 3};
    Probe picture = {.held = true};
    scoria_jobs_add(jobs, &recording, NULL, &clip);
    RUN_UNTIL(clip.calls == 1);
    scoria_jobs_add(jobs, &preview, NULL, &picture);
    clip.held = false;
    RUN_UNTIL(picture.calls == 1);
    g_assert_cmpint(clip.calls, ==, 1);
    picture.held = false;
    RUN_UNTIL(clip.finished && picture.finished);
    g_assert_cmpint(clip.calls, ==, 3);
    g_assert_true(pthread_equal(clip.thread, picture.thread));
}

static void test_superseded_jobs_vanish_without_running(void)
{
    g_autoptr(ScoriaJobs) jobs = scoria_jobs_new();
    Probe running = {.held = true, .deaf = true};
    Probe later[120] = {0};
    scoria_jobs_add(jobs, &preview, NULL, &running);
    RUN_UNTIL(running.calls == 1);
    for (size_t i = 0; i < G_N_ELEMENTS(later); i++)
        scoria_jobs_add(jobs, &preview, NULL, &later[i]);
    g_assert_cmpuint(count_listed(jobs), ==, 1);
    RUN_UNTIL(later[118].freed);
    running.held = false;
    RUN_UNTIL(!scoria_jobs_is_busy(jobs));
    g_assert_true(running.cancelled);
    for (size_t i = 0; i < G_N_ELEMENTS(later); i++) {
        g_assert_cmpint(later[i].calls, ==, i == 119);
        g_assert_cmpint(later[i].finished, ==, i == 119);
    }
}

static void test_a_job_is_cancelled_while_it_waits_runs_or_has_given_way(void)
{
    g_autoptr(ScoriaJobs) jobs = scoria_jobs_new();
    Probe clip = {.frames = G_MAXINT};
    Probe running = {.held = true};
    Probe waiting = {.frames = 1};
    const guint clip_id = scoria_jobs_add(jobs, &recording, NULL, &clip);
    const guint running_id = scoria_jobs_add(jobs, &preview, NULL, &running);
    RUN_UNTIL(running.calls == 1);
    scoria_jobs_cancel(jobs, scoria_jobs_add(jobs, &recording, NULL, &waiting));
    RUN_UNTIL(waiting.freed);
    g_assert_true(waiting.cancelled && waiting.calls == 0);

    const int frames = clip.calls;
    scoria_jobs_cancel(jobs, clip_id);
    scoria_jobs_cancel(jobs, running_id);
    g_assert_cmpuint(count_listed(jobs), ==, 0);
    RUN_UNTIL(!scoria_jobs_is_busy(jobs));
    g_assert_true(clip.cancelled && running.cancelled);
    g_assert_cmpint(clip.calls, ==, frames);
}

static void test_a_write_that_was_cancelled_too_late_still_finishes(void)
{
    g_autoptr(ScoriaJobs) jobs = scoria_jobs_new();
    Probe save = {.held = true, .deaf = true};
    const guint id = scoria_jobs_add_write(jobs, &saving, NULL, &save, support_path("a"));
    RUN_UNTIL(save.calls == 1);
    scoria_jobs_cancel(jobs, id);
    save.held = false;
    RUN_UNTIL(save.freed);
    g_assert_true(save.finished);
}

static void keep_message(char **kept, const char *heading, const char *message)
{
    *kept = g_strconcat(heading, ": ", message, NULL);
}

static void test_a_failed_check_is_told_at_once_and_nothing_is_drawn(void)
{
    g_autoptr(ScoriaJobs) jobs = scoria_jobs_new();
    g_autofree char *message = NULL;
    g_signal_connect_swapped(jobs, "failed", G_CALLBACK(keep_message), &message);
    Probe busy = {.held = true};
    Probe refused = {.breaks = true};
    scoria_jobs_add(jobs, &preview, NULL, &busy);
    scoria_jobs_add(jobs, &checked, NULL, &refused);
    RUN_UNTIL(refused.freed);
    g_assert_cmpstr(message, ==, "Failed: It broke");
    g_assert_cmpint(refused.calls, ==, 1);
    scoria_jobs_close(jobs);
}

static void test_closing_cancels_all_but_the_saves(void)
{
    g_autoptr(ScoriaJobs) jobs = scoria_jobs_new();
    Probe export = {.held = true};
    Probe save = {0};
    Probe late = {0};
    scoria_jobs_add_write(jobs, &slow, NULL, &export, support_path("a"));
    scoria_jobs_add_write(jobs, &saving, NULL, &save, support_path("a"));
    scoria_jobs_close(jobs);
    g_assert_true(export.freed && export.ended == 0);
    g_assert_true(save.freed && save.ended > 0 && !save.finished);
    g_assert_cmpuint(scoria_jobs_add(jobs, &quick, NULL, &late), ==, 0);
    g_assert_true(late.freed && late.calls == 0);
}

static int count_threads(const Probe *probes, size_t count)
{
    int threads = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_new = probes[i].calls > 0;
        for (size_t j = 0; j < i; j++)
            is_new &= probes[j].calls == 0 || !pthread_equal(probes[i].thread, probes[j].thread);
        threads += is_new;
    }
    return threads;
}

static void test_random_writes_to_a_path_keep_their_order_on_five_threads(void)
{
    static const ScoriaJobKind *const kinds[] = {&quick, &saving, &slow, &slow, &recording};
    static const char *const spellings[][2] = {{"a", "./a"}, {"b", "c/../b"}, {"c/d", "c//d"}};
    Probe probes[150] = {0};
    int files[G_N_ELEMENTS(probes)];
    support_write_text("c/d", "");
    g_autoptr(ScoriaJobs) jobs = scoria_jobs_new();
    for (size_t i = 0; i < G_N_ELEMENTS(probes); i++) {
        files[i] = support_random(0, G_N_ELEMENTS(spellings) - 1);
        probes[i].frames = support_random(1, 3);
        const guint id = scoria_jobs_add_write(
            jobs, kinds[support_random(0, G_N_ELEMENTS(kinds) - 1)], NULL, &probes[i],
            support_path(spellings[files[i]][support_random(0, 1)]));
        if (support_random(0, 9) == 0)
            scoria_jobs_cancel(jobs, id - (guint)support_random(0, 3));
    }
    RUN_UNTIL(!scoria_jobs_is_busy(jobs));

    int last_ends[G_N_ELEMENTS(spellings)] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(probes); i++) {
        g_assert_true(probes[i].freed && probes[i].finished != probes[i].cancelled);
        if (probes[i].calls == 0)
            continue;
        g_assert_cmpint(probes[i].started, >, last_ends[files[i]]);
        last_ends[files[i]] = probes[i].ended;
    }
    g_assert_cmpint(count_threads(probes, G_N_ELEMENTS(probes)), <=, 5);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_save_and_a_read_wait_for_neither_drawing_nor_long_work);
    ADD_TEST(a_preview_is_drawn_between_two_frames_of_a_recording);
    ADD_TEST(superseded_jobs_vanish_without_running);
    ADD_TEST(a_job_is_cancelled_while_it_waits_runs_or_has_given_way);
    ADD_TEST(a_write_that_was_cancelled_too_late_still_finishes);
    ADD_TEST(a_failed_check_is_told_at_once_and_nothing_is_drawn);
    ADD_TEST(closing_cancels_all_but_the_saves);
    ADD_TEST(random_writes_to_a_path_keep_their_order_on_five_threads);
    return g_test_run();
}
