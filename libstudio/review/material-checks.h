/* A material's checks. For a role that has no art of the artist's, the review reports that instead
 * of making its checks. review/common-checks.h has some that any material can list. */
#pragma once

#include "review/check.h"

typedef struct {
    const char *id;    /* Scripts rely on it. No other check or role has the same. */
    const char *title; /* Untranslated. */

    /* Fills in the result with studio_check_measure(), studio_check_judge() and a picture. */
    void (*run)(StudioCheckContext *context, StudioCheck *check);

    const StudioRole *role; /* The art that it is about, or NULL for the material's first role. */
} StudioCheckKind;

/* Each list ends with a NULL id, and any may be NULL. A review takes them in this order, and each
 * from all materials before the next. */
typedef struct StudioMaterialChecks {
    const StudioCheckKind *of_pixels;   /* What can be told from the art alone. */
    const StudioCheckKind *of_pictures; /* The artist's material, drawn. */

    /* These test Scoria and the graphics driver, so no art may fail them, and they are made only
     * when asked for. The first list gets the artist's material, and the others the built-in one.
     * The last is for how the material is drawn together with others. */
    const StudioCheckKind *of_renderer_with_art;
    const StudioCheckKind *of_renderer;
    const StudioCheckKind *of_mixtures;
} StudioMaterialChecks;
