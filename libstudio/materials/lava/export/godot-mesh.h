/* The lava's lattice in a Godot project, with attributes as in Goanna: the flow in UV, the shore
 * weight in COLOR.a, and the direction of rise in CUSTOM1. */
#pragma once

#include "scene/scene.h"

GString *studio_lava_godot_mesh_new(const StudioScene *scene, const GArray *faces);
