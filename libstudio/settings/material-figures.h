/* A material's figures. */
#pragma once

#include "settings/material.h"

typedef struct StudioMaterialFigures {
} StudioMaterialFigures;
