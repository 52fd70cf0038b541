/* Moves to a saved camera, and saves and removes them. */
#pragma once

#include "window/host.h"

void scoria_add_camera_controller(const ScoriaHost *host);
