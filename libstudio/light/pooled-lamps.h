/* The lamps that are shining, which is all that one frame hands on to the next. A client with lamps
 * has its own rules for picking them. */
#pragma once

#include "light/light.h"
#include "scene/voxels/grid.h"

typedef struct {
    StudioPos cell;
    guint lamp; /* An index into the candidates of the last step. */
    float fade; /* From 0 to 1. */
    bool held;  /* False while it fades out. */
    bool shadows;
} StudioLampSlot;

/* A plain value. Zeroed, its first step gives the settled pool: the best lamps, fully faded in. */
typedef struct StudioLampPool {
    bool started;
    bool fading; /* Another step under the same camera would change it. */
    int count;
    StudioLampSlot slots[STUDIO_MAX_LAMPS]; /* In key order, whatever their rank. */
} StudioLampPool;
