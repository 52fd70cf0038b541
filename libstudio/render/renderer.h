/* Draws frames in the caller's OpenGL 4.5 core context, which must be current on the calling thread
 * for every function here. The renderer keeps snapshots of what it has drawn, so the caller's scene
 * and material need only last for the call. */
#pragma once

#include "render/costs.h"
#include "render/frame.h"

#include <studio/renderer.h>

/* Draws into a target of the renderer's own, and waits until the picture is complete. */
bool studio_renderer_draw_offscreen(StudioRenderer *renderer, const StudioFrame *frame,
                                    GError **error);

/* The lamps of the last frame, before the pool picks among them, as from studio_lamps_place(); and
 * with them those that the spacing rule dropped. Borrowed until the next; NULL before the first,
 * and for a client that has no lamps. */
const GArray *studio_renderer_get_lamps(const StudioRenderer *renderer, bool with_dropped);

/* Whether the current context, of any version, draws with the processor. */
bool studio_context_is_software(void);

StudioRendererWork studio_renderer_get_work(const StudioRenderer *renderer);
