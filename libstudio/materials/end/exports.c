#include "export/material-exports.h"

#include "materials/end/end.h"

const StudioMaterialExports studio_end_exports = {};
