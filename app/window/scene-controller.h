/* Brings another scene, after asking about any work that would be lost. */
#pragma once

#include "window/host.h"

void scoria_add_scene_controller(const ScoriaHost *host);
