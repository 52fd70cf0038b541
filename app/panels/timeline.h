/* Play, pause and scrub. */
#pragma once

#include "model/clock.h"

#include <gtk/gtk.h>

#define SCORIA_TYPE_TIMELINE (scoria_timeline_get_type())
G_DECLARE_FINAL_TYPE(ScoriaTimeline, scoria_timeline, SCORIA, TIMELINE, GtkBox)

GtkWidget *scoria_timeline_new(ScoriaClock *clock);
