/* Which lamps shine. The game has room for only so many, and picks them by the camera. */
#pragma once

#include "light/lamps.h"

typedef struct {
    guint lamp; /* An index into the candidates. */
    bool shadows;
} StudioLampSlot;

typedef struct {
    int count;
    StudioLampSlot slots[STUDIO_MAX_LAMPS]; /* In key order, whatever their rank. */
} StudioLampPool;

/* The pool that the game arrives at under a camera that stays still. */
void studio_lamp_pool_settle(StudioLampPool *pool, const GArray *candidates,
                             const StudioMaterial *material, vec3s eye);
