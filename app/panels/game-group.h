/* The part of the Pack page about the game under the pack, the node file, and what nodes lack. */
#pragma once

#include "model/document.h"

#include <adwaita.h>

#define SCORIA_TYPE_GAME_GROUP (scoria_game_group_get_type())
G_DECLARE_FINAL_TYPE(ScoriaGameGroup, scoria_game_group, SCORIA, GAME_GROUP, GtkBox)

ScoriaGameGroup *scoria_game_group_new(ScoriaDocument *document);

/* The library's problems grow as nodes are drawn, of which the document gives no notice. */
void scoria_game_group_show_problems(ScoriaGameGroup *self);
