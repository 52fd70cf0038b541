/* Sets GTK up to show an OpenGL view well. What the user has set in the environment stands. */
#pragma once

#include <gtk/gtk.h>

/* Before GTK or any thread starts. */
void scoria_view_prepare_toolkit(void);

/* Once the display is open, and before the first window. */
void scoria_view_choose_toolkit_renderer(GdkDisplay *display);
