#include "review/material-checks.h"

#include "materials/end/end.h"

const StudioMaterialChecks studio_end_checks = {};
