/* lamps.json, in which the export for Goanna describes the lava's lamps. */
#pragma once

#include "export/receipt-private.h"

void studio_lava_add_lamps_file(StudioBundle *bundle, StudioReceipt *receipt);
