/* What a check works with, and how it states its result. */
#pragma once

#include "render/renderer.h"

/* The size of every check's picture. */
enum {
    STUDIO_CHECK_WIDTH = 320,
    STUDIO_CHECK_HEIGHT = 200,
    STUDIO_CHECK_AREA = STUDIO_CHECK_WIDTH * STUDIO_CHECK_HEIGHT,
};

/* From best to worst. */
typedef enum {
    STUDIO_VERDICT_PASS,
    STUDIO_VERDICT_MISSING, /* There is no art of the artist's to check, and none is required. */
    STUDIO_VERDICT_ADVICE,
    STUDIO_VERDICT_FAIL,
    STUDIO_VERDICT_COUNT
} StudioVerdict;

/* The result of a check. The texts are translated. */
typedef struct {
    const char *id;
    const char *title;
    StudioVerdict verdict;
    double value;
    char *figure;         /* The value in words, with its unit. */
    char *advice;         /* What to do, or why nothing needs doing. */
    StudioImage *picture; /* NULL if there was nothing to look at. */
} StudioCheck;

typedef struct {
    StudioRenderer *renderer;
    const StudioRole *role;   /* Of the check being made. */
    StudioMaterial *material; /* In the plain look, with no flicker. */
    StudioMaterial *reduced;  /* The same on the Low graphics tier. */
    GError *error;            /* The first failure to draw, which ends the review. */
} StudioCheckContext;

/* The art that the check is about, as the artist gave it. */
static inline StudioArtwork *studio_check_get_artwork(const StudioCheckContext *context)
{
    return studio_material_get_artwork(context->material, context->role);
}

/* Sets the value, and the figure from a printf format. */
void studio_check_measure(StudioCheck *check, double value, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The first call with a true `condition` decides, and copies the advice. So a check lists its
 * faults from the worst down, and ends with a call whose condition is `true`. */
void studio_check_judge(StudioCheck *check, bool condition, StudioVerdict verdict,
                        const char *advice);

/* Judges a check of the renderer, where the advice is always the same. */
void studio_check_judge_renderer(StudioCheck *check, bool holds);
