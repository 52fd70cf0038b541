/* The shape that Luanti gives to a cell of liquid. Outside the scene is air. */
#pragma once

#include "mesh/face.h"
#include "scene/scene.h"

/* The height of a liquid cell's surface above its centre, from −0.5 to 0.5. */
float studio_liquid_level(const StudioBlock *liquid, StudioCell cell);

/* Appends the cell's visible faces to an array of StudioFace. */
void studio_liquid_add_faces(const StudioScene *scene, StudioPos pos, GArray *faces);
