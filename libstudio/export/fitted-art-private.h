/* A material's strips as a pack holds them. The export and its preview both come from here. */
#pragma once

#include "export/curve.h"
#include "export/strip-private.h"
#include "settings/material.h"

/* For a role that has artwork. */
StudioStripLayout studio_fitted_layout(const StudioMaterial *material, const StudioRole *role,
                                       int tiles);

/* NULL if that is just the artwork's own file. A layout that is too large is not applied. */
StudioImage *studio_fitted_strip(const StudioCurve *curve, const StudioArtwork *artwork,
                                 StudioStripLayout layout);
