/* The lava in an exported pack: its two strips, its inventory tile, and the pack's other lavas. */
#pragma once

#include "export/packing-private.h"

bool studio_lava_put_in_pack(StudioPacking *packing, GError **error);
