/* libstudio: Scoria without its window. It has no global state, and only render/ calls OpenGL. */
#pragma once

#include "art/mcmeta.h"
#include "art/png-codec.h"
#include "base/error.h"
#include "base/file.h"
#include "base/number.h"
#include "material/material-file.h"
#include "material/setting-value.h"
#include "render/headless.h"
#include "render/renderer.h"
#include "world/block-catalog.h"
#include "world/contents.h"
#include "world/liquid.h"
#include "world/presets.h"
#include "world/scene-file.h"
#include "world/schematic.h"
