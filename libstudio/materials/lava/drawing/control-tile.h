/* The two synthetic tiles on which Goanna checks its lava. */
#pragma once

#include "image/image.h"

typedef enum {
    STUDIO_CONTROL_ROCKY,  /* Plates of dark rock in orange melt. */
    STUDIO_CONTROL_MOLTEN, /* The same pattern with no cold part. */
    STUDIO_CONTROL_COUNT
} StudioControl;

StudioImage *studio_control_tile(StudioControl control);
