/* Draws compositions, without their labels. It needs its context current just as a renderer does,
 * and keeps a renderer for each pane, so that none has to mesh or light again for another. */
#pragma once

#include "render/composition.h"
#include "render/renderer.h"

typedef struct StudioCompositor StudioCompositor;

/* In the caller's context. */
StudioCompositor *studio_compositor_new(GError **error);

/* In this thread's context that needs no display, as from studio_headless_new(). */
StudioCompositor *studio_compositor_new_headless(GError **error);

void studio_compositor_free(StudioCompositor *compositor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioCompositor, studio_compositor_free)

/* The one that draws a composition's own frame. Borrowed. */
StudioRenderer *studio_compositor_get_renderer(const StudioCompositor *compositor);

/* As studio_renderer_draw(). */
bool studio_compositor_draw(StudioCompositor *compositor, const StudioComposition *composition,
                            unsigned framebuffer, GError **error);

/* Draws at a share of the width and height, up to 1, and stretches that over the framebuffer.
 * A frame with a side past STUDIO_FRAME_MAX_SIDE is reduced as far as it must be. */
bool studio_compositor_draw_reduced(StudioCompositor *compositor,
                                    const StudioComposition *composition, float share,
                                    unsigned framebuffer, GError **error);

StudioImage *studio_compositor_capture(StudioCompositor *compositor,
                                       const StudioComposition *composition, GError **error);
