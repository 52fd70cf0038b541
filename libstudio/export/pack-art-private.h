/* The lava and portals of an exported pack, and the names that they go under. */
#pragma once

#include "export/export.h"
#include "export/pack-conf-private.h"

/* The bundle already holds whatever is copied from the open pack. */
bool studio_pack_put_art(const StudioExport *export, StudioBundle *bundle, StudioPackTraits *traits,
                         GError **error);
