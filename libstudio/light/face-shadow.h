/* The shadow that cubes throw on a face, drawn exactly and with smooth edges. */
#pragma once

#include "light/occluders.h"
#include "light/tile.h"

typedef enum {
    STUDIO_SHADOW_NONE,
    STUDIO_SHADOW_PARTIAL,
    STUDIO_SHADOW_FULL,
} StudioShadow;

/* The lamp must be in front of the face. For a partial shadow, `lit` gets the share of the area
 * round each sample that sees the lamp. */
StudioShadow studio_face_shadow(const StudioOccluders *occluders, const StudioFace *face,
                                vec3s lamp, StudioTile *lit);
