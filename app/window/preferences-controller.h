/* The style, and what the window remembers from one run to the next. */
#pragma once

#include "window/host.h"

/* Add it last, as it restores the states of other controllers' actions. */
void scoria_add_preferences_controller(const ScoriaHost *host);
