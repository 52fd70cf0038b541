/* Levenberg and Marquardt's search for the parameters with the least summed absolute residual. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    STUDIO_MAX_PARAMETERS = 8
};

typedef struct {
    int parameter_count;
    size_t residual_count;
    float step;     /* For differences: large enough to get past rounding. */
    float softness; /* Residuals smaller than this count by their squares. */

    /* Returning false ends the search. */
    bool (*measure)(const float *parameters, float *residuals, gpointer data);
    gpointer data;
} StudioProblem;

/* Improves the parameters in place, at the cost of at most `budget` measurements, and returns the
 * sum that they leave. */
double studio_minimise(const StudioProblem *problem, float *parameters, int budget);
