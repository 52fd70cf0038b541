#include "light/face-shadow.h"

/* Each cube's shadow is scan-converted onto a fine grid of dots, a 64-bit word a row. That costs
 * one span a row where casting rays would cost one test a dot. */
enum {
    DOTS_PER_SAMPLE = 4,
    DOTS = STUDIO_TILE_SIDE * DOTS_PER_SAMPLE,
    DOTS_PER_NODE = (STUDIO_TILE_SIDE - 1) * DOTS_PER_SAMPLE,
    MARGIN = DOTS_PER_SAMPLE / 2, /* The dots that an edge sample has beyond its face. */
};

static const float first_dot = -(DOTS - 1) / 2.0f / DOTS_PER_NODE;
static const float clearance = 0.01f; /* Keeps a face clear of its own and adjoining cubes. */
static const float overlap = 0.001f;  /* Cubes overlap a little, so no light slips between. */
static const float near_lamp = 1e-6f;

typedef struct {
    StudioTilePlane plane;
    vec3s lamp; /* In the plane's coordinates. */
    int first_row, end_row;
    uint64_t columns; /* The dots of a row that lie on the surface. */
    bool started;
    bool any_lit;
    float row_scale[DOTS]; /* 1 / the distance along `up` from the lamp to each row. */
    uint64_t lit[DOTS];
} Canvas;

static float dot_position(int dot)
{
    return first_dot + (float)dot / DOTS_PER_NODE;
}

static uint64_t dots_between(int first, int end)
{
    return (UINT64_C(1) << end) - (UINT64_C(1) << first);
}

static void start(Canvas *canvas)
{
    for (int row = 0; row < DOTS; row++) {
        const float distance = dot_position(row) - canvas->lamp.y;
        canvas->row_scale[row] = 1 / (distance == 0 ? near_lamp : distance);
        canvas->lit[row] = row >= canvas->first_row && row < canvas->end_row ? canvas->columns : 0;
    }
    canvas->started = true;
}

static int first_dot_from(float position)
{
    const float dot = (position - first_dot) * DOTS_PER_NODE + 1;
    return (int)CLAMP(dot, 0, DOTS);
}

/* A ray runs from the lamp (t = 0) to a dot (t = 1). The cube's height and a row fix the t at which
 * the ray can be inside the cube; its width, scaled by 1 / t, is then the span in shadow. */
static bool draw_box(vec3s centre, vec3s half_size, void *data)
{
    Canvas *canvas = data;
    const StudioTilePlane *plane = &canvas->plane;
    const vec3s half = glms_vec3_adds(studio_vec3(fabsf(glms_vec3_dot(half_size, plane->right)),
                                                  fabsf(glms_vec3_dot(half_size, plane->up)),
                                                  fabsf(glms_vec3_dot(half_size, plane->normal))),
                                      overlap);
    const vec3s local = studio_tile_local(plane, centre);
    if (local.z + half.z < clearance)
        return true;
    if (!canvas->started)
        start(canvas);
    const vec3s lamp = canvas->lamp;
    const vec3s cube = glms_vec3_sub(local, lamp);
    const float soonest = MAX(-(cube.z + half.z) / lamp.z, near_lamp);
    const float latest = MIN(-(cube.z - half.z) / lamp.z, 1);
    const float left = cube.x - half.x;
    const float right = cube.x + half.x;

    int first[DOTS];
    int end[DOTS];
    for (int row = 0; row < DOTS; row++) {
        const float at_bottom = (cube.y - half.y) * canvas->row_scale[row];
        const float at_top = (cube.y + half.y) * canvas->row_scale[row];
        const float enter = MAX(soonest, MIN(at_bottom, at_top));
        const float leave = MIN(latest, MAX(at_bottom, at_top));
        const float most = 1 / enter;
        const float least = 1 / MAX(leave, enter);
        first[row] = first_dot_from(lamp.x + MIN(left * most, left * least));
        const int last = first_dot_from(lamp.x + MAX(right * most, right * least));
        end[row] = enter < leave ? last : first[row];
    }

    uint64_t left_lit = 0;
    for (int row = 0; row < DOTS; row++) {
        canvas->lit[row] &= ~dots_between(first[row], end[row]);
        left_lit |= canvas->lit[row];
    }
    canvas->any_lit = left_lit != 0;
    return canvas->any_lit;
}

static int count_dots(uint64_t row, int sample_column)
{
    static const uint8_t bits_in_nibble[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return bits_in_nibble[row >> (sample_column * DOTS_PER_SAMPLE) & 0xf];
}

static void average_dots(const Canvas *canvas, StudioTile *lit)
{
    *lit = (StudioTile){0};
    for (int row = 0; row < STUDIO_TILE_SIDE; row++) {
        const int first = MAX(row * DOTS_PER_SAMPLE, canvas->first_row);
        const int end = MIN((row + 1) * DOTS_PER_SAMPLE, canvas->end_row);
        for (int column = 0; column < STUDIO_TILE_SIDE; column++) {
            int count = 0;
            for (int dot_row = first; dot_row < end; dot_row++)
                count += count_dots(canvas->lit[dot_row], column);
            lit->samples[row * STUDIO_TILE_SIDE + column] =
                (float)count / (float)((end - first) * count_dots(canvas->columns, column));
        }
    }
}

/* Dots beyond an edge count only where the surface goes on; elsewhere they may be inside a wall. */
static int margin_dropped(const StudioFace *face, int edge)
{
    return face->continues & edge ? 0 : MARGIN;
}

static vec3s dot_in_world(const StudioTilePlane *plane, int column, int row)
{
    const vec3s lifted = studio_vec3_along(plane->centre, plane->normal, clearance);
    return studio_vec3_along(studio_vec3_along(lifted, plane->right, dot_position(column)),
                             plane->up, dot_position(row));
}

StudioShadow studio_face_shadow(const StudioOccluders *occluders, const StudioFace *face,
                                vec3s lamp, StudioTile *lit)
{
    const int first_column = margin_dropped(face, STUDIO_EDGE_LEFT);
    const int end_column = DOTS - margin_dropped(face, STUDIO_EDGE_RIGHT);
    Canvas canvas; /* The rows are left unset: most faces meet no cube. */
    canvas.plane = studio_tile_plane(face);
    canvas.lamp = studio_tile_local(&canvas.plane, lamp);
    canvas.first_row = margin_dropped(face, STUDIO_EDGE_BOTTOM);
    canvas.end_row = DOTS - margin_dropped(face, STUDIO_EDGE_TOP);
    canvas.columns = dots_between(first_column, end_column);
    canvas.started = false;

    const vec3s a = dot_in_world(&canvas.plane, first_column, canvas.first_row);
    const vec3s b = dot_in_world(&canvas.plane, end_column - 1, canvas.end_row - 1);
    studio_occluders_between(occluders, glms_vec3_minv(a, b), glms_vec3_maxv(a, b), lamp, draw_box,
                             &canvas);
    if (!canvas.started)
        return STUDIO_SHADOW_NONE;
    if (!canvas.any_lit)
        return STUDIO_SHADOW_FULL;
    average_dots(&canvas, lit);
    return STUDIO_SHADOW_PARTIAL;
}
