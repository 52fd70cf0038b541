/* A node's polygons for a renderer that keeps light in faces: each becomes a piece, which is seen
 * from the front only and takes its light from a face that is not drawn. */
#pragma once

#include "mesh/face.h"
#include "mesh/nodes/node-set.h"

/* Two triangles, as a face is. A triangle has one corner twice. */
typedef struct {
    vec3s corners[STUDIO_CORNER_COUNT]; /* In our axes, relative to the centre of the cell. */
    vec2s uvs[STUDIO_CORNER_COUNT];
    vec3s normal;
    StudioPos cell;
    guint face;     /* The index of the face that holds its light. */
    uint32_t color; /* As in StudioPolygon. */
    uint8_t block;
    uint8_t tile;
} StudioPiece;

/* Appends to arrays of StudioPiece and StudioFace what stands for an array of StudioPolygon. Pieces
 * of one cell that lie in one plane, or nearly so, share a face. */
void studio_pieces_add(const StudioNodeSet *nodes, const GArray *polygons, GArray *pieces,
                       GArray *faces);
