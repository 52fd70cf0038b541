/* Shares numbered jobs out among threads. */
#pragma once

#include "base/progress.h"

typedef void StudioJobFunc(size_t index, void *data);

/* Runs the jobs from 0 to count − 1, in no set order, on this thread and others. 0 `threads` means
 * one for each processor. False if `progress`, which may be NULL, was cancelled. */
bool studio_parallel_for(size_t count, int threads, StudioJobFunc *job, void *data,
                         StudioProgress *progress, GError **error);
