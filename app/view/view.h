/* The 3D view of a document, with the gestures that move its camera.
 *
 * Signals: "failed", with a message, when there is no OpenGL 4.5 or a frame cannot be drawn; and
 * "recovered" with the first good frame after that. */
#pragma once

#include "editor/editor.h"
#include "model/comparison.h"

#include <gtk/gtk.h>

#define SCORIA_TYPE_VIEW (scoria_view_get_type())
G_DECLARE_FINAL_TYPE(ScoriaView, scoria_view, SCORIA, VIEW, GtkGLArea)

/* Once, before the view is shown. */
void scoria_view_attach(ScoriaView *self, ScoriaDocument *document, ScoriaComparison *comparison,
                        ScoriaEditor *editor);

/* Whether the camera has stopped, and the last picture was complete and at full resolution. */
bool scoria_view_is_settled(const ScoriaView *self);

/* What the last picture was made with. Borrowed until the next; signal "outdated" comes first. */
typedef struct {
    const GArray *lamps, *candidates; /* As from studio_renderer_get_lamps(). */
    const StudioLampPool *pool;
    bool has_reading; /* While the property "meter" is set and the pointer is in the view. */
    StudioPixel reading;
    graphene_point_t pointer;
} ScoriaViewReport;

ScoriaViewReport scoria_view_get_report(const ScoriaView *self);
