#include "export/material-exports.h"

#include "materials/nether/settings.h"

const StudioMaterialExports studio_nether_exports = {
    .goanna.pass = {.name = "portal_nether",
                    .settings = STUDIO_LIST(StudioSetting, &studio_nether_refraction)},
    .godot = {.pass.name = "portal_nether", .all_frames = true},
};
