/* Chooses the tool, the brush and the block, and acts on the selection. */
#pragma once

#include "editor/editor.h"
#include "window/host.h"

void scoria_add_tool_controller(const ScoriaHost *host, ScoriaEditor *editor);
