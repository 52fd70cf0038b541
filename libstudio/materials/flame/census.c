#include "materials/flame/census.h"

enum {
    LEAST_BODY_ALPHA = 115, /* The shader cuts the outline at 0.45. */
    SOOTY_BELOW = 64,       /* In every channel: a twentieth of full brightness. */
};

static gpointer count(const StudioArtwork *artwork, gint64 variant G_GNUC_UNUSED)
{
    const size_t area = studio_image_area(artwork->first_frame) * (size_t)artwork->frame_count;
    size_t painted = 0;
    size_t faint = 0;
    size_t sooty = 0;
    for (size_t i = 0; i < area; i++) {
        const StudioPixel texel = artwork->strip->pixels[i];
        painted += texel.a > 0;
        if (texel.a >= LEAST_BODY_ALPHA)
            sooty += texel.r < SOOTY_BELOW && texel.g < SOOTY_BELOW && texel.b < SOOTY_BELOW;
        else
            faint += texel.a > 0;
    }
    const StudioFlameCensus census = {
        .is_blank = painted == 0,
        .faint = (double)faint / (double)MAX(painted, 1),
        .sooty = (double)sooty / (double)MAX(painted, 1),
    };
    return g_memdup2(&census, sizeof census);
}

StudioFlameCensus studio_flame_census(const StudioArtwork *artwork)
{
    static const StudioDerivation census = {.make = count, .free = g_free};
    return *(const StudioFlameCensus *)studio_artwork_derived(artwork, &census, 0);
}
