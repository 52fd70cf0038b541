/* All the texture modifiers that Scoria applies. */
#pragma once

#include "image/modifiers/modifier-private.h"

/* The one whose keyword starts the text, or NULL. */
const StudioModifier *studio_modifier_find(const char *text);
