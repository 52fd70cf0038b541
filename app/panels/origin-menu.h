/* The menu of places from which a texture can take its image. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

/* The menu is made when the button is pressed. The name must last as long as the button. */
GtkWidget *scoria_origin_button_new(ScoriaDocument *document, const char *texture);

/* The target of "win.origin". */
GVariant *scoria_origin_target(const char *texture, StudioOriginKind kind, const char *path);
