/* Carries out the edits that the editor asks for, and runs the simulation. */
#pragma once

#include "editor/editor.h"
#include "model/simulation-timer.h"
#include "window/host.h"

void scoria_add_edit_controller(const ScoriaHost *host, ScoriaEditor *editor,
                                ScoriaSimulationTimer *timer);
