/* The stock Luanti client, with its default settings. */
#pragma once

#include "settings/client.h"

extern const StudioClient studio_luanti;
