/* Keeps the window open while closing it would lose work: files that are being written, then
 * unsaved changes. */
#pragma once

#include "window/host.h"

void scoria_add_close_controller(const ScoriaHost *host);
