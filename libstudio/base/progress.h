/* How long work tells how far it is, and learns that it should stop. */
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Zeroed, it is at the start. Any thread may read `done` and set `cancelled`. */
typedef struct {
    _Atomic float done; /* From 0 to 1. */
    atomic_bool cancelled;
    void (*report)(float done); /* Or NULL. Called on the working thread. */
} StudioProgress;

/* False, with G_IO_ERROR_CANCELLED, once the work is cancelled. `progress` may be NULL. */
bool studio_progress_step(StudioProgress *progress, size_t done, size_t total, GError **error);
