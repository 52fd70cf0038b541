/* The sidebar page with what was found in the pack, and the packs that Luanti has. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

#define SCORIA_TYPE_PACK_PAGE (scoria_pack_page_get_type())
G_DECLARE_FINAL_TYPE(ScoriaPackPage, scoria_pack_page, SCORIA, PACK_PAGE, GtkBox)

ScoriaPackPage *scoria_pack_page_new(ScoriaDocument *document, GtkWidget *game_group);

/* Remembers where Luanti keeps its texture packs, and lists them. */
void scoria_pack_page_set_textures_folder(ScoriaPackPage *self, GFile *folder);

/* Unfolds the list of what stays built-in. */
void scoria_pack_page_show_absent(ScoriaPackPage *self);
