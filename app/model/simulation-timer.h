/* Runs a document's simulation. A run is one step of undo, and costs nothing once all is at rest.
 *
 * Properties: "running", and "speed", a multiple of the usual ticks a second. Undo, redo and a new
 * scene stop it. */
#pragma once

#include "model/document.h"

#define SCORIA_TYPE_PLAYER (scoria_player_get_type())
G_DECLARE_FINAL_TYPE(ScoriaPlayer, scoria_player, SCORIA, PLAYER, GObject)

ScoriaPlayer *scoria_player_new(ScoriaDocument *document);

/* Pauses, and runs one tick. */
void scoria_player_step(ScoriaPlayer *self);

/* Starts, unless the artist has paused it to set something up. */
void scoria_player_suggest(ScoriaPlayer *self);
bool scoria_player_is_running(const ScoriaPlayer *self);
