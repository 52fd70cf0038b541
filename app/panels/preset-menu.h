/* The menu of built-in tunings and the artist's named presets. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *scoria_preset_button_new(void);
