/* A function for each format, in a file of its name. */
#pragma once

#include "export/export.h"

bool studio_export_pack(const StudioExport *export, StudioBundle *bundle, GError **error);
void studio_export_goanna(const StudioExport *export, StudioBundle *bundle);
bool studio_export_godot(const StudioExport *export, StudioBundle *bundle, GError **error);
