/* A tint, and then a change of brightness that depends only on a pixel's luminance. So it keeps the
 * artist's shapes and, but for the tint, hues. */
#pragma once

#include "image/image.h"

enum {
    STUDIO_CURVE_MAX_KNOTS = 8
};

/* The gain runs from knot to knot, and stays level beyond the ends. A colour that it would take
 * past full brightness gets paler instead. Zeroed, the curve changes nothing. */
typedef struct {
    int knot_count;
    float at[STUDIO_CURVE_MAX_KNOTS];   /* sRGB-encoded luminance, ascending. */
    float gain[STUDIO_CURVE_MAX_KNOTS]; /* The natural logarithm of a factor on the sRGB values. */
    vec3s absorbed;                     /* 1 less the tint, in linear light. */
} StudioCurve;

/* With no gain or tint yet, and knots where this frame has its pixels. `colors` gets the mean sRGB
 * colour round each knot. */
StudioCurve studio_curve_for(const StudioImage *frame, vec3s colors[STUDIO_CURVE_MAX_KNOTS]);

/* What becomes of an sRGB colour that lies at a knot. */
vec3s studio_curve_recolor(const StudioCurve *curve, int knot, vec3s srgb);

/* Alpha is kept. */
StudioImage *studio_curve_apply(const StudioCurve *curve, const StudioImage *image);
