#include "materials/end/end.h"

#include "materials/end/settings.h"
#include "scene/io/presets.h"
#include "scene/nodes/block.h"

static const StudioMaterialBlocks blocks = {
    .shape = STUDIO_SHAPE_END_SHEET,
};

const StudioMaterialKind studio_end = {
    .key = "end",
    .roles = STUDIO_LIST(StudioRole, &studio_end_role),
    .settings = studio_end_settings,
    .preset = STUDIO_PORTAL_PRESET,
    .blocks = &blocks,
    .meshing = &studio_end_meshing,
    .drawing = &studio_end_drawing,
    .checks = &studio_end_checks,
    .exports = &studio_end_exports,
};
