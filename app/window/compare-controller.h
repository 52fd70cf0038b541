/* Chooses the layout of the view, and what the document is set against. */
#pragma once

#include "model/comparison.h"
#include "window/host.h"

void scoria_add_compare_controller(const ScoriaHost *host, ScoriaComparison *comparison);
