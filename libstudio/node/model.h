/* The triangles of a mesh node, read from an OBJ or B3D file as Luanti reads them.
 *
 * A model is in node units and Luanti's axes, before `visual_scale` and rotation. It never changes,
 * and any thread may read it. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    STUDIO_MAX_MODEL_BYTES = 8 << 20,
    STUDIO_MAX_MODEL_TRIANGLES = 20000,
};

typedef struct {
    float position[3];
    float normal[3]; /* Of unit length, or zero for a triangle with no area. */
    float uv[2];     /* v runs down from the top row. */
} StudioModelVertex;

/* The front is the side that (b − a) × (c − a) points to. */
typedef struct {
    StudioModelVertex corners[3];
    int tile; /* An index into the node's tiles, 0–5. */
} StudioModelTriangle;

typedef struct {
    const StudioModelTriangle *triangles;
    int count; /* At least 1. */
} StudioModel;

/* The name's ending says which format it is. */
StudioModel *studio_model_read(const char *name, GBytes *bytes, GError **error);

StudioModel *studio_model_ref(StudioModel *model);
void studio_model_unref(StudioModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioModel, studio_model_unref)
