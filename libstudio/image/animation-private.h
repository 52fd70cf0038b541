/* The "animation" object, which a material file holds just as a sidecar does. */
#pragma once

#include "base/json-private.h"
#include "image/animation.h"

JsonObject *studio_animation_to_json(const StudioAnimation *animation);
