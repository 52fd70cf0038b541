#include "export/material-exports.h"

#include "materials/nether/nether.h"

const StudioMaterialExports studio_nether_exports = {};
