/* The small scene in which both portals are checked, after Goanna's own. */
#pragma once

#include "review/fixtures.h"

/* The settings under which it is seen by day. */
#define STUDIO_PORTALS_BY_DAY "view.look=day lamps.enabled=false"

/* A 3×4 Nether sheet in a frame at z = 0 with columns behind it, and a 3×3 End sheet in a frame at
 * y = 0, under a camera that sees both. */
StudioScene *studio_fixture_portals(void);
