/* Runs a document's simulation. A run is one step of undo, and costs nothing once all is at rest.
 *
 * Properties: "running", and "speed", a multiple of the usual ticks a second. Undo, redo and a new
 * scene stop it. */
#pragma once

#include "model/document.h"

#define SCORIA_TYPE_SIMULATION_TIMER (scoria_simulation_timer_get_type())
G_DECLARE_FINAL_TYPE(ScoriaSimulationTimer, scoria_simulation_timer, SCORIA, SIMULATION_TIMER,
                     GObject)

ScoriaSimulationTimer *scoria_simulation_timer_new(ScoriaDocument *document);

/* Pauses, and runs one tick. */
void scoria_simulation_timer_step(ScoriaSimulationTimer *self);

/* Starts, unless the artist has paused it to set something up. */
void scoria_simulation_timer_suggest(ScoriaSimulationTimer *self);
bool scoria_simulation_timer_is_running(const ScoriaSimulationTimer *self);
