#include "node/model.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"
#include "node/model-draft-private.h"
#include "node/node.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_COORDINATE = 4096, /* Of a position or a uv. */
};

static bool is_sound(const StudioDraftVertex *vertex)
{
    bool sound = true;
    for (int i = 0; i < 3; i++)
        sound &= fabsf(vertex->position.raw[i]) <= MAX_COORDINATE &&
                 fabsf(vertex->normal.raw[i]) <= MAX_COORDINATE &&
                 fabsf(vertex->uv.raw[i % 2]) <= MAX_COORDINATE;
    return sound;
}

static bool read_draft(StudioModelDraft *draft, const char *name, GBytes *bytes, GError **error)
{
    const bool obj = studio_file_has_suffix(name, ".obj");
    if (!obj && !studio_file_has_suffix(name, ".b3d"))
        return studio_fail(error, STUDIO_ERROR_INVALID, _("Only OBJ and B3D models can be read"));
    if (g_bytes_get_size(bytes) > STUDIO_MAX_MODEL_BYTES)
        return studio_fail(error, STUDIO_ERROR_TOO_LARGE, _("The model is larger than %d MiB"),
                           STUDIO_MAX_MODEL_BYTES >> 20);
    if (!(obj ? studio_model_read_obj : studio_model_read_b3d)(draft, bytes, error))
        return false;
    for (guint i = 0; i < draft->vertices->len; i++)
        if (!is_sound(&g_array_index(draft->vertices, StudioDraftVertex, i)))
            return studio_fail(error, STUDIO_ERROR_INVALID,
                               _("The model has a number that is not between −%d and %d"),
                               MAX_COORDINATE, MAX_COORDINATE);
    return draft->triangles->len > 0 ||
           studio_fail(error, STUDIO_ERROR_INVALID, _("The model has no triangles"));
}

static StudioModelTriangle finish_triangle(const StudioModelDraft *draft,
                                           const StudioDraftTriangle *triangle)
{
    StudioModelTriangle finished = {.tile = (int)MIN(triangle->surface, STUDIO_NODE_SIDES - 1)};
    for (int i = 0; i < 3; i++) {
        const StudioDraftVertex *vertex = studio_draft_corner(draft, triangle, i);
        vec3s normal = glms_vec3_normalize(vertex->normal);
        if (glms_vec3_norm2(normal) == 0)
            normal = studio_draft_normal(draft, triangle);
        memcpy(finished.corners[i].position, vertex->position.raw, sizeof(vec3));
        memcpy(finished.corners[i].normal, normal.raw, sizeof(vec3));
        memcpy(finished.corners[i].uv, vertex->uv.raw, sizeof(vec2));
    }
    return finished;
}

StudioModel *studio_model_read(const char *name, GBytes *bytes, GError **error)
{
    g_autoptr(GArray) vertices = g_array_new(false, false, sizeof(StudioDraftVertex));
    g_autoptr(GArray) triangles = g_array_new(false, false, sizeof(StudioDraftTriangle));
    StudioModelDraft draft = {vertices, triangles};
    if (!read_draft(&draft, name, bytes, error))
        return NULL;
    StudioModelTriangle *finished = g_new(StudioModelTriangle, triangles->len);
    for (guint i = 0; i < triangles->len; i++)
        finished[i] = finish_triangle(&draft, &g_array_index(triangles, StudioDraftTriangle, i));
    StudioModel *model = g_atomic_rc_box_new(StudioModel);
    *model = (StudioModel){finished, (int)triangles->len};
    return model;
}

StudioModel *studio_model_ref(StudioModel *model)
{
    return g_atomic_rc_box_acquire(model);
}

static void model_clear(void *data)
{
    g_free((void *)((StudioModel *)data)->triangles);
}

void studio_model_unref(StudioModel *model)
{
    g_atomic_rc_box_release_full(model, model_clear);
}
