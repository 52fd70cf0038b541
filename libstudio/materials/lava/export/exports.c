#include "export/material-exports.h"

#include "materials/lava/lava.h"

const StudioMaterialExports studio_lava_exports = {};
