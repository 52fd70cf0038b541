#include "render/projection.h"

#include <cglm/struct/cam.h>
#include <cglm/struct/mat4.h>

static const float near_plane = 0.05f;
static const float ortho_depth = 4096;

static mat4s projection(const StudioCamera *camera, float aspect)
{
    const bool orthographic = camera->ortho_height > 0;
    mat4s matrix = {0};
    matrix.m11 = orthographic ? 2 / camera->ortho_height : 1 / tanf(glm_rad(camera->fov / 2));
    matrix.m00 = matrix.m11 / aspect;
    if (orthographic) {
        matrix.m22 = 1 / ortho_depth;
        matrix.m32 = 1;
        matrix.m33 = 1;
    } else {
        matrix.m23 = -1;
        matrix.m32 = near_plane;
    }
    return matrix;
}

StudioProjection studio_projection(const StudioCamera *camera, float aspect)
{
    const StudioCameraAxes axes = studio_camera_axes(camera);
    const float spread = tanf(glm_rad(camera->fov / 2));
    return (StudioProjection){
        .view_projection = glms_mat4_mul(projection(camera, aspect),
                                         glms_look(camera->eye, axes.forward, axes.up)),
        .axes = axes,
        .spread = {{spread * aspect, spread}},
    };
}

bool studio_projection_may_see(const StudioProjection *view, vec3s low, vec3s high)
{
    /* Each plane keeps w ± x, w ± y or w − z positive. Test the corner farthest inside it. */
    static const struct {
        int row;
        float sign;
    } planes[] = {{0, 1}, {0, -1}, {1, 1}, {1, -1}, {2, -1}};

    const mat4s *matrix = &view->view_projection;
    for (size_t i = 0; i < G_N_ELEMENTS(planes); i++) {
        float inside = matrix->raw[3][3] + planes[i].sign * matrix->raw[3][planes[i].row];
        for (int axis = 0; axis < 3; axis++) {
            const float slope =
                matrix->raw[axis][3] + planes[i].sign * matrix->raw[axis][planes[i].row];
            inside += slope * (slope > 0 ? high.raw[axis] : low.raw[axis]);
        }
        if (inside < 0)
            return false;
    }
    return true;
}
