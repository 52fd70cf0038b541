#include "base/parallel.h"

typedef struct {
    size_t count;
    atomic_size_t next;
    StudioJobFunc *job;
    void *data;
} Jobs;

static bool do_one(Jobs *jobs)
{
    const size_t index = jobs->next++;
    if (index < jobs->count)
        jobs->job(index, jobs->data);
    return index < jobs->count;
}

static gpointer do_all(gpointer jobs)
{
    while (do_one(jobs))
        continue;
    return NULL;
}

bool studio_parallel_for(size_t count, int threads, StudioJobFunc *job, void *data,
                         StudioProgress *progress, GError **error)
{
    Jobs jobs = {count, 0, job, data};
    const size_t wanted = threads > 0 ? (size_t)threads : g_get_num_processors();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (size_t i = 1; i < MIN(wanted, count); i++)
        g_ptr_array_add(others, g_thread_new("worker", do_all, &jobs));

    bool going = true;
    while (going && do_one(&jobs))
        going = studio_progress_step(progress, MIN(jobs.next, count), count, error);
    jobs.next = count;
    for (guint i = 0; i < others->len; i++)
        g_thread_join(others->pdata[i]);
    return going;
}
