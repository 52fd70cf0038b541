/* The lava's images. */
#pragma once

#include "settings/role.h"

/* The second built-in lava. */
#define STUDIO_MOLTEN_LAVA "lava-molten"

extern const StudioRole studio_lava_role;

/* Optional, and never drawn: it colours the lamps of flowing cells. */
extern const StudioRole studio_lava_flowing_role;

/* Optional, and unknown to every client: white is crust, black melt. */
extern const StudioRole studio_lava_mask_role;

/* Where the mask's card stands, with the settings that reach no client. */
extern const StudioGroup studio_beyond_group;
