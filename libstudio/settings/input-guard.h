/* Keeps an output from replacing the files that an artist's textures were read from. */
#pragma once

#include "base/door.h"
#include "settings/material.h"

/* Guards all that the library was read from as inputs, and the other images of its pack as images.
 * The door keeps no pointer to the library. */
void studio_door_guard_library(StudioDoor *door, StudioLibrary *library);
