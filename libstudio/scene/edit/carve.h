/* Blasting rock away, and what that cuts loose. */
#pragma once

#include "scene/scene.h"

/* Clears a sphere, of each block as far as radius × (1 − its resistance). Fixed pieces that then
 * are not joined to the scene's bottom layer, or to a block that cannot be carved, become debris
 * for the simulation. Liquid from sources is left alone. */
void studio_carve(StudioScene *scene, StudioPos centre, float radius);
