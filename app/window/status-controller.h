/* Tells how things stand: the title, unsaved work, art that cannot be read, and failures. */
#pragma once

#include "view/view.h"
#include "window/host.h"

typedef struct {
    GtkWidget *modified_mark;
    GtkLabel *stale_mark;
    AdwStatusPage *failure; /* It covers the view while that cannot be drawn. */
    ScoriaView *view;
} ScoriaStatusWidgets;

/* Its action "cancel" takes the id of a job. */
void scoria_add_status_controller(const ScoriaHost *host, const ScoriaStatusWidgets *widgets);
