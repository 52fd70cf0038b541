/* Goanna reads only images from a pack, and measures them itself. A fit is the change to the main
 * material's pixels after which Goanna comes closest to the look that the artist tuned. */
#pragma once

#include "base/progress.h"
#include "render/renderer.h"

enum {
    STUDIO_FIT_RECOLORING_BYTES = 128
};

/* A plain value. Zeroed, it leaves the pixels as they are. */
typedef struct StudioFit {
    int tiles; /* From 2 on, each frame is repeated this many times each way. */

    /* Whether the colours change, and how, in a form that only the material knows. */
    bool recolors;
    guint8 recoloring[STUDIO_FIT_RECOLORING_BYTES];

    /* Against the tuned look in the first preset: the mean error out of 255, for the art as it is
     * and as fitted. Both are 0 if there was nothing to fit. */
    double untouched_error, fitted_error;
} StudioFit;

static inline bool studio_fit_changes_pixels(const StudioFit *fit)
{
    return fit->recolors || fit->tiles > 1;
}

/* How many times each way the frames would be repeated, if tiling were asked for. */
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

/* Resets the settings that an earlier export has fitted into the art, so that they do not count
 * twice. Returns a translated sentence if that changed anything, else NULL. */
char *studio_fit_reset_held(StudioMaterial *material);
