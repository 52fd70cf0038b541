/* The unmodified game reads only images, and measures them itself. A fit is the change to the
 * lava's pixels after which it comes closest to the look that the artist tuned. */
#pragma once

#include "base/progress.h"
#include "clients/goanna/settings.h"
#include "export/curve.h"
#include "render/renderer.h"

/* A plain value. Zeroed, it leaves the pixels as they are. */
typedef struct {
    StudioCurve curve;
    int tiles; /* From 2 on, each frame is repeated this many times each way. */

    /* Against the tuned look in the Pool preset: the mean error out of 255, for the art as it is
     * and as fitted. Both are 0 if there was nothing to fit. */
    double untouched_error, fitted_error;
} StudioFit;

/* Whether a setting is away from the game's value, and of a kind that a curve can imitate,
 * and not yet in the pixels. */
bool studio_fit_imitates(const StudioMaterial *material, const StudioSetting *setting);

/* How many times each way the frames would be repeated to stand in for the texture scale. */
int studio_fit_tiles(const StudioMaterial *material);

/* If not, the fit is a zeroed one, and needs no search and no renderer. */
bool studio_fit_is_needed(const StudioMaterial *material, bool tiling);

/* Whether one fit serves both, and gives players the same. */
bool studio_fit_is_shared(const StudioMaterial *a, const StudioMaterial *b);

/* The result is never further from the tuned look than the art as it is. */
bool studio_fit_search(StudioRenderer *renderer, const StudioMaterial *material, bool tiling,
                       StudioFit *fit, StudioProgress *progress, GError **error);

/* The same in a context of its own, which is made only if it is needed. */
bool studio_fit_search_headless(const StudioMaterial *material, bool tiling, StudioFit *fit,
                                StudioProgress *progress, GError **error);

/* A strip as a pack holds it: fitted, with square frames stacked vertically in playing order. The
 * result is NULL if that is just the artwork's own file. */
StudioImage *studio_fit_apply(const StudioFit *fit, const StudioArtwork *artwork);

/* What a player on a graphics tier gets from the pack: its pixels, the game's own values, and the
 * camera's light. */
StudioMaterial *studio_fit_play(const StudioFit *fit, const StudioMaterial *material,
                                StudioTierId tier);

/* Makes such a material be looked at as another is, but still with the camera's light. */
void studio_fit_adopt_view(StudioMaterial *played, const StudioMaterial *other);
