/* The two broad faces of a portal sheet. Its blank sides draw nothing. */
#pragma once

#include "mesh/face.h"
#include "scene/scene.h"

/* Appends the cell's visible faces to an array of StudioFace. */
void studio_sheet_add_faces(const StudioScene *scene, StudioPos pos, GArray *faces);
