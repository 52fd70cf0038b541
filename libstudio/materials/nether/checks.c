#include "review/material-checks.h"

#include "materials/nether/nether.h"

const StudioMaterialChecks studio_nether_checks = {};
