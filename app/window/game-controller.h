/* The game under the pack and the node file: choosing them, and saying what the nodes lack. */
#pragma once

#include "model/loader.h"
#include "panels/game-group.h"
#include "window/host.h"

/* Problems are met while nodes are drawn, so it looks for new ones after the view's frames. */
void scoria_add_game_controller(const ScoriaHost *host, ScoriaLoader *loader, GtkGLArea *view,
                                ScoriaGameGroup *group);
