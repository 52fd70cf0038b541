/* What a check works with, and the lists of checks. */
#pragma once

#include "materials/lava/mask.h"
#include "measure/measure.h"
#include "review/fixtures.h"
#include "review/review.h"

enum {
    STUDIO_CHECK_WIDTH = 320,
    STUDIO_CHECK_HEIGHT = 200,
    STUDIO_CHECK_AREA = STUDIO_CHECK_WIDTH * STUDIO_CHECK_HEIGHT,
};

typedef struct {
    StudioRenderer *renderer;
    const StudioRole *role;   /* Of the check being made. */
    StudioMaterial *material; /* The artist's, in the plain look with no flicker. */
    StudioMaterial *reduced;  /* The same on the Low graphics tier. */
    GError *error;            /* The first failure to draw. */
} StudioBench;

typedef struct {
    const char *id;
    const char *title; /* Untranslated. */
    const StudioRole *role;
    void (*run)(StudioBench *bench, StudioCheck *check);
} StudioCheckInfo;

/* Each ends with a NULL id. */
const StudioCheckInfo *studio_art_checks(void);
const StudioCheckInfo *studio_drawn_lava_checks(void);
const StudioCheckInfo *studio_portal_checks(void);
const StudioCheckInfo *studio_renderer_checks(void);

/* checks-cave.c, for the lava's list. */
void studio_check_rooms(StudioBench *bench, StudioCheck *check);
void studio_check_lamp_stability(StudioBench *bench, StudioCheck *check);

typedef struct {
    const StudioScene *scene;
    StudioCamera camera;
    double time;
    const char *settings;  /* KEY=VALUE, separated by spaces; or NULL. */
    StudioArtwork *nether; /* Stands in for the material's, or is NULL. */
    bool shoreless;
    bool shows_pack; /* If not, blocks keep their built-in art, so that packs can be compared. */
} StudioProbe;

/* Never NULL: a failure gives a black picture, and is kept in the bench. */
StudioImage *studio_bench_draw(StudioBench *bench, const StudioProbe *probe);

/* Sets the value, and the figure from a printf format. */
void studio_check_measure(StudioCheck *check, double value, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The first call with a true `condition` decides, and copies the advice. */
void studio_check_judge(StudioCheck *check, bool condition, StudioVerdict verdict,
                        const char *advice);

/* Makes the picture of the left half of one and the right half of another. */
void studio_check_show_halves(StudioCheck *check, const StudioImage *left,
                              const StudioImage *right);

/* Measures the percentage of pixels that differ, shows both pictures, and returns it. */
double studio_check_compare(StudioCheck *check, const StudioImage *a, const StudioImage *b);
