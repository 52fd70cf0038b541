/* Tells the user which nodes were drawn with stand-ins, and why. */
#pragma once

#include "internal.h"

/* `libraries` holds each StudioLibrary that the command drew with. Says each thing once. */
void scoria_report_stand_ins(const GPtrArray *libraries);
