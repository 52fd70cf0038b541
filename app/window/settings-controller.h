/* Changes settings, and moves through the history. */
#pragma once

#include "window/host.h"

void scoria_add_settings_controller(const ScoriaHost *host);
