/* What drawing the two portals has in common. */
#pragma once

#include "render/face-run.h"
#include "render/material-drawing.h"

/* A sheet is all glow, so only the channels that show glow can show it as it is. */
static inline bool studio_sheet_shows(const StudioPass *pass)
{
    return pass->channel == STUDIO_CHANNEL_LIT || pass->channel == STUDIO_CHANNEL_EMISSION;
}

/* With a fragment shader of shaders/, which reads the artwork at texture unit 0. */
void studio_sheet_draw(const StudioFaceRun *run, const char *fragment);
