/* The tools that only move the camera. */
#include "editor/tool.h"

#include <glib/gi18n.h>

static void look_around(StudioCamera *camera, float yaw, float pitch)
{
    studio_camera_look(camera, yaw / 2, pitch / 2);
}

const ScoriaTool scoria_tool_orbit = {
    .name = "orbit",
    .label = N_("Orbit"),
    .key = "o",
};

const ScoriaTool scoria_tool_fly = {
    .name = "fly",
    .label = N_("Fly"),
    .hint = N_("Drag to look. W, A, S, D, Q and E move."),
    .key = "f",
    .turn_camera = look_around,
};
