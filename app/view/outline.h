/* The shape of an edit, in lines over the view. */
#pragma once

#include "internal.h"

#include <gtk/gtk.h>

/* Where a point is in a frame, in pixels. False if it is behind the eye. */
bool scoria_project(const StudioFrame *frame, vec3s point, graphene_point_t *at);

void scoria_outline_draw(GtkSnapshot *snapshot, const StudioFrame *frame, const StudioEdit *edit,
                         const GdkRGBA *color);
