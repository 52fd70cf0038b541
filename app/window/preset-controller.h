/* Named presets of the material. The actions call them tunings, as "preset" is a scene's. */
#pragma once

#include "window/writer.h"

void scoria_add_preset_controller(const ScoriaWriter *writer);
