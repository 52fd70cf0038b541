/* An OpenGL 4.5 core context that needs no display, through EGL. One for each thread that draws. */
#pragma once

#include <glib.h>

typedef struct StudioHeadless StudioHeadless;

/* Makes a context current on this thread, and prefers a graphics card to the software driver. If
 * the thread has one already, that one is shared at no cost, and lasts until its last user frees
 * it. */
StudioHeadless *studio_headless_new(GError **error);

/* On the same thread, after everything that the caller made in the context has been freed. */
void studio_headless_free(StudioHeadless *headless);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioHeadless, studio_headless_free)
