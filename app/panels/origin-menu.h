/* The menu of places from which a slot can take its image. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

/* The menu is made when the button is pressed. */
GtkWidget *scoria_origin_button_new(ScoriaDocument *document, int slot);

/* The target of "win.origin". */
GVariant *scoria_origin_target(int slot, StudioOriginKind kind, const char *path);
