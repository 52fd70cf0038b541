#include "materials/lava/export/least-squares.h"

#include <math.h>

enum {
    TRIES_PER_ROUND = 5
};

static const double first_damping = 0.03;
static const double damping_factor = 4;

typedef struct {
    double matrix[STUDIO_MAX_PARAMETERS][STUDIO_MAX_PARAMETERS];
    double gradient[STUDIO_MAX_PARAMETERS];
} Equations;

typedef struct {
    const StudioProblem *problem;
    float *residuals, *trial; /* At the best parameters so far, and at those being tried. */
    float *slopes;            /* A run of residuals for each parameter. */
    double sum;
    int budget;
} Search;

static double measure(Search *search, const float *parameters, float *residuals)
{
    const StudioProblem *problem = search->problem;
    search->budget--;
    if (!problem->measure(parameters, residuals, problem->data)) {
        search->budget = 0;
        return INFINITY;
    }
    double sum = 0;
    for (size_t i = 0; i < problem->residual_count; i++)
        sum += fabsf(residuals[i]);
    return sum;
}

static double dot(const float *a, const float *b, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Weighting each square by 1 / |residual| makes the sum of squares stand for that of sizes. */
static void linearise(Search *search, const float *parameters, float step, Equations *equations)
{
    const StudioProblem *problem = search->problem;
    const size_t count = problem->residual_count;
    for (size_t i = 0; i < count; i++)
        search->trial[i] = 1 / sqrtf(fmaxf(fabsf(search->residuals[i]), problem->softness));
    for (int p = 0; p < problem->parameter_count; p++) {
        float moved[STUDIO_MAX_PARAMETERS];
        float *slope = &search->slopes[(size_t)p * count];
        memcpy(moved, parameters, sizeof(float) * (size_t)problem->parameter_count);
        moved[p] += step;
        measure(search, moved, slope);
        for (size_t i = 0; i < count; i++)
            slope[i] = (slope[i] - search->residuals[i]) / step * search->trial[i];
    }
    for (size_t i = 0; i < count; i++)
        search->trial[i] *= search->residuals[i];
    for (int p = 0; p < problem->parameter_count; p++) {
        const float *slope = &search->slopes[(size_t)p * count];
        equations->gradient[p] = dot(slope, search->trial, count);
        for (int q = 0; q <= p; q++)
            equations->matrix[p][q] = equations->matrix[q][p] =
                dot(slope, &search->slopes[(size_t)q * count], count);
    }
}

/* The damped matrix is positive definite, so elimination needs no pivoting. */
static void solve(Equations equations, int count, double damping, double *change)
{
    double trace = DBL_EPSILON;
    for (int p = 0; p < count; p++)
        trace += equations.matrix[p][p];
    for (int p = 0; p < count; p++)
        equations.matrix[p][p] += damping * (equations.matrix[p][p] + 0.02 * trace / count);
    for (int p = 0; p < count; p++) {
        for (int row = p + 1; row < count; row++) {
            const double factor = equations.matrix[row][p] / equations.matrix[p][p];
            for (int q = p; q < count; q++)
                equations.matrix[row][q] -= factor * equations.matrix[p][q];
            equations.gradient[row] -= factor * equations.gradient[p];
        }
    }
    for (int p = count - 1; p >= 0; p--) {
        change[p] = -equations.gradient[p];
        for (int q = p + 1; q < count; q++)
            change[p] -= equations.matrix[p][q] * change[q];
        change[p] /= equations.matrix[p][p];
    }
}

static bool try_change(Search *search, float *parameters, const double *change, double scale)
{
    float moved[STUDIO_MAX_PARAMETERS];
    const int count = search->problem->parameter_count;
    for (int p = 0; p < count; p++)
        moved[p] = parameters[p] + (float)(scale * change[p]);
    const double sum = measure(search, moved, search->trial);
    if (sum >= search->sum)
        return false;
    search->sum = sum;
    memcpy(parameters, moved, sizeof(float) * (size_t)count);
    memcpy(search->residuals, search->trial, sizeof(float) * search->problem->residual_count);
    return true;
}

static bool advance(Search *search, float *parameters, const Equations *equations)
{
    double damping = first_damping;
    for (int i = 0; i < TRIES_PER_ROUND; i++, damping *= damping_factor) {
        double change[STUDIO_MAX_PARAMETERS] = {0};
        solve(*equations, search->problem->parameter_count, damping, change);
        if (!try_change(search, parameters, change, 1))
            continue;
        /* Reweighting makes timid steps, and going on is far cheaper than a new round. */
        while (search->budget > 0 && try_change(search, parameters, change, 0.7))
            continue;
        return true;
    }
    return false;
}

double studio_minimise(const StudioProblem *problem, float *parameters, int budget)
{
    const size_t count = problem->residual_count;
    float *memory = g_new0(float, count *(size_t)(problem->parameter_count + 2));
    Search search = {.problem = problem,
                     .residuals = memory,
                     .trial = memory + count,
                     .slopes = memory + 2 * count,
                     .budget = budget};
    search.sum = measure(&search, parameters, search.residuals);

    /* Looking each way in turn gets a parameter off a limit at which one way does nothing. */
    float step = problem->step;
    for (int failures = 0; failures < 2 && search.budget > problem->parameter_count;) {
        Equations equations = {0};
        step = -step;
        linearise(&search, parameters, step, &equations);
        failures = advance(&search, parameters, &equations) ? 0 : failures + 1;
    }
    g_free(memory);
    return search.sum;
}
