/* Which client the view shows. */
#pragma once

#include "model/comparison.h"
#include "window/host.h"

/* Add it after the actions "in-game", "show-lamps" and "layout". */
void scoria_add_client_controller(const ScoriaHost *host, ScoriaComparison *comparison);
