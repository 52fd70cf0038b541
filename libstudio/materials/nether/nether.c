#include "materials/nether/nether.h"

#include "materials/nether/settings.h"
#include "scene/io/presets.h"
#include "scene/nodes/block.h"

static const StudioMaterialBlocks blocks = {
    .shape = STUDIO_SHAPE_NETHER_SHEET,
};

const StudioMaterialKind studio_nether = {
    .key = "nether",
    .roles = STUDIO_LIST(StudioRole, &studio_nether_role),
    .settings = studio_nether_settings,
    .preset = STUDIO_PORTAL_PRESET,
    .blocks = &blocks,
    .meshing = &studio_nether_meshing,
    .drawing = &studio_nether_drawing,
    .checks = &studio_nether_checks,
    .exports = &studio_nether_exports,
};
