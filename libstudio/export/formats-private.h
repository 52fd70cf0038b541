/* Two functions for each format, in a file of its name: one builds the export, and the other runs
 * just its writing of settings, for the receipt. */
#pragma once

#include "export/receipt-private.h"

bool studio_export_pack(const StudioExport *export, StudioBundle *bundle, GError **error);
bool studio_export_goanna(const StudioExport *export, StudioBundle *bundle, GError **error);
bool studio_export_godot(const StudioExport *export, StudioBundle *bundle, GError **error);

void studio_rehearse_pack(const StudioExport *export, StudioReceipt *receipt);
void studio_rehearse_goanna(const StudioExport *export, StudioReceipt *receipt);
void studio_rehearse_godot(const StudioExport *export, StudioReceipt *receipt);
