/* The small scenes on which the checks are made, after the game's own. */
#pragma once

#include "scene/scene.h"

/* Fills a box with a built-in block such as "stone" or "lava", or with "air". */
void studio_fixture_fill(StudioScene *scene, const char *block, StudioPos min, StudioPos max);

/* 7×7 lava round (16, 0, 0), drifting over nothing. It is one mesh, or four that meet there. */
StudioScene *studio_fixture_slab(bool split);

/* A pool of lava at the origin, under a stone wall at z = −3. */
StudioScene *studio_fixture_bank(void);

/* A 3×4 Nether sheet in a frame at z = 0 with columns behind it, and a 3×3 End sheet in a frame at
 * y = 0, under a camera that sees both. */
StudioScene *studio_fixture_portals(void);

enum {
    STUDIO_ROOM_OFFSET = 20
};

/* Two sealed rooms, round x = −20 with one lava source spread over its floor, and round x = 20 with
 * a torch. */
StudioScene *studio_fixture_rooms(void);

/* Fills the air up to the layer `top` with water whose faces are clear, so that only its
 * absorption shows. */
void studio_fixture_flood(StudioScene *scene, int top);
