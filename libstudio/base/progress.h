/* How long work tells how far it is, and learns that it should stop. */
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <studio/base.h>

/* False, with G_IO_ERROR_CANCELLED, once the work is cancelled. `progress` may be NULL. */
bool studio_progress_step(StudioProgress *progress, size_t done, size_t total, GError **error);
