/* Shows what players get from the exported pack, on the graphics tier that a button chooses. */
#pragma once

#include "model/comparison.h"
#include "model/export-preview.h"
#include "window/host.h"

void scoria_add_in_game_controller(const ScoriaHost *host, ScoriaComparison *comparison,
                                   ScoriaExportPreview *preview, GtkMenuButton *tier_button);
