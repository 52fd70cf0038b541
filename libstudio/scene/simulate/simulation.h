/* Time passing in a scene: liquid from sources, poured cells, fire and debris. Outside the scene
 * counts as solid. The same scene and number of ticks always give the same cells, however the ticks
 * are split between calls. */
#pragma once

#include "base/progress.h"
#include "scene/scene.h"

enum {
    STUDIO_TICKS_PER_SECOND = 20,
    STUDIO_SETTLE_TICKS = 20000, /* Where settling gives up. */
};

/* Remembers where things still move, so that all else costs nothing. It keeps no pointer to the
 * scene between runs. Use it on one thread at a time. */
typedef struct StudioSimulation StudioSimulation;

typedef struct {
    int ticks; /* In which something changed. */
    bool at_rest;
    StudioPos last_change; /* If not at rest: a cell that was still changing. */
} StudioRun;

StudioSimulation *studio_simulation_new(void);
void studio_simulation_free(StudioSimulation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudioSimulation, studio_simulation_free)

/* Runs until nothing changes, for `max_ticks`, or until `progress`, which may be NULL, is
 * cancelled. Whatever was done to the scene since the last call is noticed. */
StudioRun studio_simulation_run(StudioSimulation *self, StudioScene *scene, int max_ticks,
                                StudioProgress *progress);

/* A translated sentence, for g_free(), on what still moves after a run that is not at rest. */
char *studio_run_describe(const StudioRun *run, const StudioScene *scene);
