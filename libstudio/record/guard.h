/* Tells a door which files an artist's kit stands on. */
#pragma once

#include "base/door.h"
#include "settings/kit.h"

/* Guards all that the kit was read from as inputs, and the other images of its pack as images. The
 * door keeps no pointer to the kit. */
void studio_door_guard_kit(StudioDoor *door, const StudioKit *kit);
