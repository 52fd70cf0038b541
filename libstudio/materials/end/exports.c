#include "export/material-exports.h"

#include "materials/end/settings.h"

const StudioMaterialExports studio_end_exports = {
    .goanna.pass = {.name = "portal_end",
                    .settings = STUDIO_LIST(StudioSetting, &studio_end_parallax_depth)},
    .godot = {.pass.name = "portal_end", .all_frames = true},
};
