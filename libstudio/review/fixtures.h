/* For building the small scenes in which checks are made. */
#pragma once

#include "scene/scene.h"

/* An empty scene between two corners. */
StudioScene *studio_fixture_new(StudioPos min, StudioPos max);

/* Fills a box with a built-in block such as "stone", or with "air". */
void studio_fixture_fill(StudioScene *scene, const char *block, StudioPos min, StudioPos max);

/* Fills the air up to the layer `top` with water whose faces are clear, so that only its
 * absorption shows. */
void studio_fixture_flood(StudioScene *scene, int top);
