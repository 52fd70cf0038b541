/* A material's drawing. */
#pragma once

#include "settings/material.h"

typedef struct StudioMaterialDrawing {
} StudioMaterialDrawing;
