/* The small scenes in which the lava is checked, after Goanna's own. */
#pragma once

#include "review/fixtures.h"

/* 7×7 lava round (16, 0, 0), drifting over nothing. It is one mesh, or four that meet there. */
StudioScene *studio_fixture_slab(bool split);

/* A pool of lava at the origin, under a stone wall at z = −3. */
StudioScene *studio_fixture_bank(void);

enum {
    STUDIO_ROOM_OFFSET = 20
};

/* Two sealed rooms, round x = −20 with one lava source spread over its floor, and round x = 20 with
 * a torch. */
StudioScene *studio_fixture_rooms(void);
