/* A model while it is read: triangles that share vertices, in surfaces that each take one tile. */
#pragma once

#include "base/maths.h"
#include "node/model.h"

#include <stdbool.h>

typedef struct {
    vec3s position, normal;
    vec2s uv;
} StudioDraftVertex;

typedef struct {
    guint corners[3];
    guint surface;
} StudioDraftTriangle;

typedef struct {
    GArray *vertices, *triangles;
} StudioModelDraft;

bool studio_model_read_obj(StudioModelDraft *draft, GBytes *bytes, GError **error);
bool studio_model_read_b3d(StudioModelDraft *draft, GBytes *bytes, GError **error);

static inline StudioDraftVertex *
studio_draft_corner(const StudioModelDraft *draft, const StudioDraftTriangle *triangle, int corner)
{
    return &g_array_index(draft->vertices, StudioDraftVertex, triangle->corners[corner]);
}

/* Refuses one more than the limit. */
bool studio_draft_add_triangle(StudioModelDraft *draft, StudioDraftTriangle triangle,
                               GError **error);

/* Of unit length, or zero. */
vec3s studio_draft_normal(const StudioModelDraft *draft, const StudioDraftTriangle *triangle);
