/* An OpenGL 4.5 core context that needs no display, through EGL. One for each thread that draws. */
#pragma once

#include <glib.h>

typedef struct StudioHeadless StudioHeadless;

/* Prefers a graphics card to the software driver. The context is made current on this thread. */
StudioHeadless *studio_headless_new(GError **error);

/* On the same thread, after everything that was made in the context has been freed. */
/* Call it on the thread that made the context. Until then, other threads wait for theirs. */
void studio_headless_free(StudioHeadless *headless);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioHeadless, studio_headless_free)
