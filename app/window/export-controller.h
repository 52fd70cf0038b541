/* The export dialog, and writing what is chosen in it. */
#pragma once

#include "model/export-preview.h"
#include "panels/record-popover.h"
#include "window/writer.h"

/* A Godot project takes its window's size from the recording's choices. */
void scoria_add_export_controller(const ScoriaWriter *writer, ScoriaExportPreview *preview,
                                  ScoriaRecordPopover *record_choices);
