#include "materials/flame/flame.h"

#include "materials/flame/settings.h"
#include "scene/io/presets.h"
#include "scene/nodes/block.h"

static const StudioMaterialBlocks blocks = {
    .shape = STUDIO_SHAPE_FLAME,
};

const StudioMaterialKind studio_flame = {
    .key = "flame",
    .roles = STUDIO_LIST(StudioRole, &studio_fire_role),
    .settings = studio_flame_settings,
    .preset = STUDIO_PORTAL_PRESET,
    .is_incidental = true,
    .blocks = &blocks,
    .meshing = &studio_flame_meshing,
    .drawing = &studio_flame_drawing,
    .figures = &studio_flame_figures,
    .checks = &studio_flame_checks,
    .exports = &studio_flame_exports,
};
