/* The comparison of two frames three seconds apart, and its window. */
#pragma once

#include "panels/record-popover.h"
#include "window/writer.h"

/* The frames have the recording's size. The action "playback" is disabled while the seconds pass.
 */
void scoria_add_playback_controller(const ScoriaWriter *writer,
                                    ScoriaRecordPopover *record_choices);
