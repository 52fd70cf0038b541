/* Faces as an ArrayMesh resource, with attributes laid out as in the game:
 *
 *   Lava     the flow in UV, the shore weight in COLOR.a, the direction of rise in CUSTOM1
 *   Sheets   the contact bits in UV2.x: 1, 2, 4 and 8 for +U, −U, +V and −V
 */
#pragma once

#include "scene/scene.h"

/* Both take an array of StudioFace that is not empty. */
GString *studio_godot_lava_mesh_new(const StudioScene *scene, const GArray *faces);
GString *studio_godot_face_mesh_new(const GArray *faces);
