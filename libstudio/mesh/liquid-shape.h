/* The shape that Luanti gives to a cell of liquid. Outside the scene is air. */
#pragma once

#include "mesh/face.h"
#include "scene/scene.h"

/* Appends the cell's visible faces to an array of StudioFace. */
void studio_liquid_add_faces(const StudioScene *scene, StudioPos pos, GArray *faces);
