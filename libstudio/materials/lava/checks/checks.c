#include "materials/lava/checks/lists.h"

#include "materials/lava/lava.h"

const StudioMaterialChecks studio_lava_checks = {
    .of_pixels = studio_lava_pixel_checks,
    .of_pictures = studio_lava_picture_checks,
    .of_renderer_with_art = studio_lava_renderer_checks,
};
