/* How the lava lights a cave, and whether its lamps hold still. */
#pragma once

#include "review/check.h"

void studio_lava_check_rooms(StudioCheckContext *context, StudioCheck *check);
void studio_lava_check_lamp_stability(StudioCheckContext *context, StudioCheck *check);
