/* The question that New asks. */
#pragma once

#include <gtk/gtk.h>

/* Activates the parent's "win.create-scene" unless the user cancels. */
void scoria_ask_for_new_scene(GtkWindow *parent);
