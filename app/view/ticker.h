/* Moves a playing clock on with each frame of a view. */
#pragma once

#include "model/clock.h"

#include <gtk/gtk.h>

/* The clock must last as long as the view. */
void scoria_view_add_ticker(GtkWidget *view, ScoriaClock *clock);
