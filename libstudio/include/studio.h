/* libstudio: loads, tunes, draws and exports the materials of voxel games. This includes it all. */
#pragma once

#include <studio/base.h>
#include <studio/block.h>
#include <studio/export.h>
#include <studio/generator.h>
#include <studio/geology.h>
#include <studio/image.h>
#include <studio/material.h>
#include <studio/pack.h>
#include <studio/renderer.h>
#include <studio/scene.h>
#include <studio/setting.h>
#include <studio/space.h>
#include <studio/world.h>
