#include "base/parallel.h"

#include <pthread.h>

/* One call's jobs. A pool thread may come for them only after the call is over, when it finds none
 * left, so the last user frees them. */
typedef struct {
    size_t count;
    atomic_size_t next;
    StudioJobFunc *job;
    void *data;

    pthread_cond_t idle;
    int busy;  /* Pool threads that are at work on the jobs. */
    int users; /* Those, the ones that have yet to come, and the caller. */
} Jobs;

static GThreadPool *pool;

/* One lock for all calls, so that ThreadSanitizer sees each hand-over to the pool. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static bool do_one(Jobs *jobs)
{
    const size_t index = jobs->next++;
    if (index < jobs->count)
        jobs->job(index, jobs->data);
    return index < jobs->count;
}

/* Called with the lock held. Releases it, and frees the jobs if no other thread will use them. */
static void leave(Jobs *jobs)
{
    const bool last = --jobs->users == 0;
    pthread_mutex_unlock(&lock);
    if (!last)
        return;
    pthread_cond_destroy(&jobs->idle);
    g_free(jobs);
}

static void work_in_pool(gpointer data, gpointer pool_data G_GNUC_UNUSED)
{
    Jobs *jobs = data;
    pthread_mutex_lock(&lock);
    jobs->busy++;
    pthread_mutex_unlock(&lock);
    while (do_one(jobs))
        continue;
    pthread_mutex_lock(&lock);
    jobs->busy--;
    pthread_cond_signal(&jobs->idle);
    leave(jobs);
}

static int pool_size(void)
{
    return MAX((int)g_get_num_processors() - 1, 1);
}

static void start_pool(void)
{
    pool = g_thread_pool_new(work_in_pool, NULL, pool_size(), TRUE, NULL);
}

static void wake_pool(Jobs *jobs, int count)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_mutex_lock(&lock);
    for (; jobs->users <= count; jobs->users++) {
        pthread_once(&once, start_pool);
        g_thread_pool_push(pool, jobs, NULL);
    }
    pthread_mutex_unlock(&lock);
}

bool studio_parallel_for(size_t count, int threads, StudioJobFunc *job, void *data,
                         StudioProgress *progress, GError **error)
{
    Jobs *jobs = g_new(Jobs, 1);
    *jobs = (Jobs){.count = count, .job = job, .data = data, .users = 1};
    pthread_cond_init(&jobs->idle, NULL);
    const size_t wanted = threads > 0 ? (size_t)threads : g_get_num_processors();
    wake_pool(jobs, MIN((int)MIN(wanted, count) - 1, pool_size()));

    bool going = true;
    while (going && do_one(jobs))
        going = studio_progress_step(progress, MIN(jobs->next, count), count, error);
    jobs->next = count;
    pthread_mutex_lock(&lock);
    while (jobs->busy > 0)
        pthread_cond_wait(&jobs->idle, &lock);
    leave(jobs);
    return going;
}
