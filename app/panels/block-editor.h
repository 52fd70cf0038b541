/* Every field of the block in hand. A built-in block joins the scene when it is first changed. */
#pragma once

#include "editor/editor.h"

#include <gtk/gtk.h>

GtkWidget *scoria_block_editor_new(ScoriaDocument *document, ScoriaEditor *editor);
