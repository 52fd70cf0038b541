/* The sidebar page with the game, the view and the scene's blocks. */
#pragma once

#include "document.h"

#include <gtk/gtk.h>

GtkWidget *scoria_scene_page_new(ScoriaDocument *document);
