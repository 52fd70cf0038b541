/* Light that lit faces pass on. Goanna has none. */
#pragma once

#include "light/light.h"
#include "scene/scene.h"

/* Adds a light for each of the brightest patches of surface that the lamps from `first` on reach.
 * `strengths` are those lamps' fade and flicker, which must not move a patch; their colours are
 * still steady. */
void studio_bounce_add(StudioLighting *lighting, int first, const float *strengths,
                       const StudioScene *scene, const StudioMaterial *material);
