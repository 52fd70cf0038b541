/* Every key of the window, and the list of them that it shows. */
#pragma once

#include <gtk/gtk.h>

/* Those with a modifier, which work wherever the focus is. */
void scoria_shortcuts_add_accelerators(GtkApplication *application);

/* The plain ones, which a box that is being typed in takes first. */
GtkEventController *scoria_shortcuts_controller_new(void);

GtkWindow *scoria_shortcuts_window_new(GtkWindow *parent);
