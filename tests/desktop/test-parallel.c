/* The thread pool. */
#include "base/parallel.h"
#include "support/support.h"

#include <gio/gio.h>

enum {
    OUTER = 7,
    INNER = 50,
};

static void count_call(size_t index, void *counts)
{
    ((atomic_int *)counts)[index]++;
}

static void run_inner_jobs(size_t index, void *counts)
{
    studio_parallel_for(INNER, 0, count_call, (atomic_int *)counts + index * INNER, NULL, NULL);
}

static void test_every_job_runs_once_even_inside_another(void)
{
    for (int round = 0; round < 200; round++) {
        atomic_int counts[OUTER * INNER] = {0};
        const int outer = support_random(0, OUTER);
        g_assert_true(studio_parallel_for((size_t)outer, support_random(0, 4), run_inner_jobs,
                                          counts, NULL, NULL));
        for (int i = 0; i < OUTER * INNER; i++)
            g_assert_cmpint(counts[i], ==, i < outer * INNER);
    }
}

static void count_new_thread(size_t index G_GNUC_UNUSED, void *threads)
{
    static _Thread_local bool seen;
    *(atomic_uint *)threads += !seen;
    seen = true;
    g_usleep(100);
}

static void test_calls_share_the_same_threads(void)
{
    atomic_uint threads = 0;
    for (int round = 0; round < 50; round++)
        studio_parallel_for(8, 0, count_new_thread, &threads, NULL, NULL);
    g_assert_cmpuint(threads, <=, g_get_num_processors());
}

static void test_a_cancelled_call_fails(void)
{
    atomic_int counts[INNER] = {0};
    StudioProgress progress = {.cancelled = true};
    g_autoptr(GError) error = NULL;
    g_assert_false(studio_parallel_for(INNER, 1, count_call, counts, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint(counts[INNER - 1], ==, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(every_job_runs_once_even_inside_another);
    ADD_TEST(calls_share_the_same_threads);
    ADD_TEST(a_cancelled_call_fails);
    return g_test_run();
}
