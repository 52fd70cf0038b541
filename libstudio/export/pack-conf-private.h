/* texture_pack.conf, from which Luanti's menu takes a pack's title and description. */
#pragma once

#include "export/bundle.h"

typedef struct {
    const char *game; /* The one game whose names the art has, or NULL. */
    bool fitted;
} StudioPackTraits;

/* Adds the file if the bundle has none. A fitted pack's description ends by saying whom it is for;
 * all else that the author wrote stays. */
void studio_pack_put_conf(StudioBundle *bundle, const char *title, StudioPackTraits traits);
