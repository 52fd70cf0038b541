/* A material's exports. */
#pragma once

#include "settings/material.h"

typedef struct StudioMaterialExports {
} StudioMaterialExports;
