/* Reads all that the window will ask a library for, so that the window never waits for the disk. */
#pragma once

#include "internal.h"

/* For a job. The material is only for its game and its own art. */
void scoria_read_ahead(StudioLibrary *library, const StudioScene *scene,
                       const StudioMaterial *material);
