#include "review/material-checks.h"

#include "materials/lava/lava.h"

const StudioMaterialChecks studio_lava_checks = {};
