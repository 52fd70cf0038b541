/* A change of colour that depends only on a pixel's luminance, so it keeps the artist's shapes. */
#pragma once

#include "art/image.h"

enum {
    STUDIO_CURVE_MAX_KNOTS = 8
};

/* Each channel is shifted by an amount that runs from knot to knot, and stays level beyond the
 * ends. Zeroed, it changes nothing. */
typedef struct {
    int knot_count;
    float at[STUDIO_CURVE_MAX_KNOTS];    /* sRGB-encoded luminance, ascending. */
    vec3s shift[STUDIO_CURVE_MAX_KNOTS]; /* sRGB, from −1 to 1. */
} StudioCurve;

/* With no shift yet, and knots where this frame has its pixels. `colors` gets the mean sRGB colour
 * round each knot. */
StudioCurve studio_curve_for(const StudioImage *frame, vec3s colors[STUDIO_CURVE_MAX_KNOTS]);

/* Alpha is kept. */
StudioImage *studio_curve_apply(const StudioCurve *curve, const StudioImage *image);
