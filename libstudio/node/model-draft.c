#include "node/model-draft-private.h"

#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>

bool studio_draft_add_triangle(StudioModelDraft *draft, StudioDraftTriangle triangle,
                               GError **error)
{
    if (draft->triangles->len == STUDIO_MAX_MODEL_TRIANGLES)
        return studio_fail(error, STUDIO_ERROR_TOO_LARGE, _("The model has more than %d triangles"),
                           STUDIO_MAX_MODEL_TRIANGLES);
    g_array_append_val(draft->triangles, triangle);
    return true;
}

vec3s studio_draft_normal(const StudioModelDraft *draft, const StudioDraftTriangle *triangle)
{
    const vec3s a = studio_draft_corner(draft, triangle, 0)->position;
    const vec3s b = studio_draft_corner(draft, triangle, 1)->position;
    const vec3s c = studio_draft_corner(draft, triangle, 2)->position;
    return glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
}
