/* The controls on the view that choose the client, and its hour. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

/* A button for each client. */
GtkWidget *scoria_client_switch_new(void);

/* It floats under the switch, and shows only while the client in view has a time of day. */
GtkWidget *scoria_hour_bar_new(ScoriaDocument *document);
