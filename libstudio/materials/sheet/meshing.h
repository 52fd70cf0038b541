/* The shape that both portals have: a slab, of which only the two broad faces are drawn. */
#pragma once

#include "mesh/material-meshing.h"

typedef struct {
    StudioSide sides[2]; /* The broad ones. */
    vec3s low, high;     /* Relative to the centre of the cell. */
} StudioSlab;

/* Appends the cell's visible faces to an array of StudioFace. */
void studio_sheet_add_faces(const StudioScene *scene, StudioPos pos, const StudioSlab *slab,
                            GArray *faces);
