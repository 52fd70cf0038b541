/* A material's checks. */
#pragma once

#include "settings/material.h"

typedef struct StudioMaterialChecks {
} StudioMaterialChecks;
