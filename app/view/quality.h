/* How finely to draw the view so that it keeps up. It is arithmetic alone, with no widgets or GL.
 *
 * When frames are slow, supersampling is dropped first. Resolution is dropped after it, and only
 * while the camera moves. A view at rest is always drawn at its best. */
#pragma once

#include <stdbool.h>

enum {
    /* Supersampling takes about 120 bytes for each of the view's pixels. This many covers a
     * maximised window on a 2560×1440 screen; on a finer one the steps are too small to see. */
    SCORIA_MAX_SUPERSAMPLED_PIXELS = 3000000
};

typedef enum {
    SCORIA_VIEW_AT_REST,  /* Nothing has changed for a moment. */
    SCORIA_VIEW_CHANGING, /* Playback, or an edit, seen by a still camera. */
    SCORIA_VIEW_MOVING,
} ScoriaViewActivity;

typedef struct {
    ScoriaViewActivity activity;
    int width, height; /* Pixels. */
    bool may_supersample;
    bool on_software, on_dense_screen; /* Either keeps supersampling for a view at rest. */
} ScoriaViewSituation;

typedef struct {
    bool supersample;
    int step; /* Down in resolution, from 0 for the whole. */
} ScoriaViewQuality;

/* What past frames have shown that the driver can afford. It starts as zeros. */
typedef struct {
    int slow_supersampled_frames; /* In a row. */
    int moving_step;
} ScoriaViewPace;

ScoriaViewQuality scoria_view_choose_quality(ScoriaViewPace pace,
                                             const ScoriaViewSituation *situation);

/* The pace after a frame of this quality took so long. */
ScoriaViewPace scoria_view_learn_pace(ScoriaViewPace pace, ScoriaViewQuality used, double seconds);

/* Of the view's width and height, up to 1. */
float scoria_view_quality_share(ScoriaViewQuality quality);
