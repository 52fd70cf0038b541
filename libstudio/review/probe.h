/* The small pictures that checks draw and compare. */
#pragma once

#include "measure/measure.h"
#include "review/check.h"

/* Two pictures count as the same when a smaller percentage of their pixels differs. */
#define STUDIO_SAME_BELOW 0.03

/* One picture of the context's material. */
typedef struct {
    const StudioScene *scene;
    StudioCamera camera;
    double time;
    const char *settings;   /* KEY=VALUE, separated by spaces; or NULL. */
    StudioArtwork *artwork; /* Stands in for the art that the check is about, or is NULL. */
    bool shoreless;         /* As in StudioFrame. */
    bool shows_pack; /* If not, blocks keep their built-in art, so that packs can be compared. */
} StudioProbe;

/* Never NULL: a failure gives a black picture, and is kept in the context. */
StudioImage *studio_probe_draw(StudioCheckContext *context, const StudioProbe *probe);

/* Measures the percentage of pixels that differ, shows both pictures, and returns it. */
double studio_check_compare(StudioCheck *check, const StudioImage *a, const StudioImage *b);

/* The same for two probes, which it draws. */
double studio_check_compare_probes(StudioCheckContext *context, StudioCheck *check,
                                   const StudioProbe *first, const StudioProbe *second);

/* A whole check of the renderer: two probes give the same picture. */
void studio_check_same(StudioCheckContext *context, StudioCheck *check, const StudioProbe *first,
                       const StudioProbe *second);

/* Draws `scene` with the probe, floods it, and draws it again. Returns the share of
 * each colour in the middle of the picture that is left under water. */
vec3s studio_check_flood(StudioCheckContext *context, StudioCheck *check, StudioScene *scene,
                         StudioProbe probe);

/* A whole check of the renderer: under water, what the probe shows loses its red first. */
void studio_check_absorption(StudioCheckContext *context, StudioCheck *check, StudioScene *scene,
                             StudioProbe probe);
