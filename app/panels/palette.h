/* The blocks to build with: the built-in ones, then any others of the scene. */
#pragma once

#include "editor/editor.h"

#include <gtk/gtk.h>

/* Its buttons activate "win.block", and have the block's name as their widget name. */
GtkWidget *scoria_palette_new(ScoriaDocument *document, ScoriaEditor *editor);

/* Shows a block in a thumbnail, unless that shows it already. */
void scoria_block_show(GtkImage *thumbnail, const StudioBlock *block,
                       const StudioMaterial *material);

/* Without the mod, and with spaces for underscores. */
char *scoria_block_title(const char *name);
