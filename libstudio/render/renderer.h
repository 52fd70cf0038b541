/* Draws frames in the caller's OpenGL 4.5 core context, which must be current on the calling thread
 * for every function here. The renderer keeps snapshots of what it has drawn, so the caller's scene
 * and material need only last for the call. */
#pragma once

#include "render/costs.h"
#include "render/frame.h"

typedef struct StudioRenderer StudioRenderer;

StudioRenderer *studio_renderer_new(GError **error);
void studio_renderer_free(StudioRenderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioRenderer, studio_renderer_free)

/* Fills the framebuffer, which must not encode sRGB itself, with opaque sRGB pixels and leaves it
 * bound. Depth test, blending, culling and scissor are left off.
 *
 * A frame that would take more than STUDIO_FRAME_MAX_MEGABYTES, or too long to fill, is refused
 * with STUDIO_ERROR_TOO_LARGE before the costly work, and the renderer stays fit for the next. */
bool studio_renderer_draw(StudioRenderer *renderer, const StudioFrame *frame, unsigned framebuffer,
                          GError **error);

/* Draws into a target of the renderer's own, and waits until the picture is complete. */
bool studio_renderer_draw_offscreen(StudioRenderer *renderer, const StudioFrame *frame,
                                    GError **error);

/* The same, and reads the picture back. */
StudioImage *studio_renderer_capture(StudioRenderer *renderer, const StudioFrame *frame,
                                     GError **error);

/* The lamps of the last frame, before the pool picks among them, as from studio_lamps_place(); and
 * with them those that the spacing rule dropped. Borrowed until the next; NULL before the first,
 * and for a client that has no lamps. */
const GArray *studio_renderer_get_lamps(const StudioRenderer *renderer, bool with_dropped);

/* Whether the current context, of any version, draws with the processor. */
bool studio_context_is_software(void);

/* The driver's name for itself. */
const char *studio_renderer_get_name(const StudioRenderer *renderer);
StudioRendererWork studio_renderer_get_work(const StudioRenderer *renderer);
