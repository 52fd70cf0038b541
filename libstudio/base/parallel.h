/* Shares numbered jobs out among the calling thread and one lasting pool, which has a thread for
 * each further processor. The caller never waits for a pool thread to come free, so any thread may
 * call this, a job included. */
#pragma once

#include "base/progress.h"

typedef void StudioJobFunc(size_t index, void *data);

/* Runs the jobs from 0 to count − 1, in no set order, on at most so many threads; 0 means one for
 * each processor. False if `progress`, which may be NULL, was cancelled. */
bool studio_parallel_for(size_t count, int threads, StudioJobFunc *job, void *data,
                         StudioProgress *progress, GError **error);
