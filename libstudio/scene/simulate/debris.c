#include "scene/simulate/debris-private.h"

#include "scene/simulate/push-private.h"
#include "scene/voxels/piece-private.h"

enum {
    LONGEST_WAIT = 40 /* Ticks that a body waits on other debris, which may be waiting on it. */
};

/* In cells and ticks. */
static const float gravity = 0.05f;
static const float least_bounce = 0.2f;

typedef struct {
    GArray *cells;          /* Of StudioPos. */
    vec3s velocity, offset; /* The offset is the way gone since the last whole step. */
    float density, friction, restitution; /* Means; the last two by mass. */
    int waited;
} Body;

static void clear_body(gpointer body)
{
    g_array_unref(((Body *)body)->cells);
}

GArray *studio_debris_array_new(void)
{
    GArray *bodies = g_array_new(FALSE, FALSE, sizeof(Body));
    g_array_set_clear_func(bodies, clear_body);
    return bodies;
}

static StudioPos *cells_of(const Body *body)
{
    return (StudioPos *)body->cells->data;
}

static bool is_free_debris(StudioPos pos, const void *data)
{
    const StudioSimulation *self = data;
    const uint8_t flags = studio_world_get(self->world, pos).flags;
    return (flags & (STUDIO_CELL_DEBRIS | STUDIO_CELL_MOVED)) == STUDIO_CELL_DEBRIS;
}

static void set_flags(StudioSimulation *self, const Body *body, uint8_t flags)
{
    for (guint i = 0; i < body->cells->len; i++) {
        const StudioCell cell = studio_world_get(self->world, cells_of(body)[i]);
        studio_simulation_put(
            self, cells_of(body)[i],
            (StudioCell){.block = cell.block, .param2 = cell.param2, .flags = flags});
    }
}

void studio_debris_gather(StudioSimulation *self, StudioPos pos)
{
    Body body = {.cells = g_array_new(FALSE, FALSE, sizeof(StudioPos)),
                 .velocity = studio_push_decode(studio_world_get(self->world, pos).timer)};
    studio_piece_find(&(StudioPieceSearch){.bounds = self->world->bounds,
                                           .belongs = is_free_debris,
                                           .ends = NULL,
                                           .data = self,
                                           .most = G_MAXUINT},
                      pos, body.cells);
    float mass = 0;
    for (guint i = 0; i < body.cells->len; i++) {
        const StudioBlock *block =
            &self->palette.blocks[studio_world_get(self->world, cells_of(&body)[i]).block];
        const float share = fmaxf(block->density, FLT_EPSILON);
        mass += share;
        body.friction += share * block->friction;
        body.restitution += share * block->restitution;
    }
    body.density = mass / (float)body.cells->len;
    body.friction /= mass;
    body.restitution /= mass;
    set_flags(self, &body, STUDIO_CELL_DEBRIS | STUDIO_CELL_MOVED);
    g_array_append_val(self->bodies, body);
}

typedef enum {
    WAY_CLEAR,
    WAY_BLOCKED_BY_DEBRIS,
    WAY_BLOCKED,
} Way;

static int compare_along(gconstpointer a, gconstpointer b, gpointer step)
{
    int order = 0;
    for (int axis = 0; axis < 3; axis++)
        order += ((StudioPos *)step)->raw[axis] *
                 (((const StudioPos *)b)->raw[axis] - ((const StudioPos *)a)->raw[axis]);
    return order;
}

/* While a body is stepped, its own cells are the only ones with both of these flags. */
enum {
    OWN = STUDIO_CELL_DEBRIS | STUDIO_CELL_FLOWING
};

static Way look_ahead(const StudioSimulation *self, const Body *body, StudioPos step)
{
    const StudioWeight weight =
        body->density < 1 && step.y < 0 ? STUDIO_WEIGHT_OIL : STUDIO_WEIGHT_SAND;
    Way way = WAY_CLEAR;
    for (guint i = 0; i < body->cells->len; i++) {
        const StudioPos ahead = studio_pos_add(cells_of(body)[i], step);
        const StudioCell cell = studio_world_get(self->world, ahead);
        if ((cell.flags & OWN) == OWN)
            continue;
        if (cell.flags & STUDIO_CELL_DEBRIS)
            way = WAY_BLOCKED_BY_DEBRIS;
        else if (!studio_box_contains(self->world->bounds, ahead) ||
                 studio_weight_of(self, cell) >= weight)
            return WAY_BLOCKED;
    }
    return way;
}

/* The leading cells move first, so that any fluid in the way is swapped through to behind the body.
 */
static void shift(StudioSimulation *self, Body *body, StudioPos step)
{
    g_array_sort_with_data(body->cells, compare_along, &step);
    for (guint i = 0; i < body->cells->len; i++) {
        StudioPos *pos = &cells_of(body)[i];
        studio_simulation_swap(self, *pos, studio_pos_add(*pos, step));
        *pos = studio_pos_add(*pos, step);
    }
}

static void move_along(StudioSimulation *self, Body *body, int axis)
{
    float *velocity = &body->velocity.raw[axis];
    float *offset = &body->offset.raw[axis];
    StudioPos step = {0};
    *offset += *velocity;
    step.raw[axis] = *offset < 0 ? -1 : 1;
    if (fabsf(*offset) < 0.5f)
        return;
    if (look_ahead(self, body, step) == WAY_CLEAR) {
        shift(self, body, step);
        *offset -= (float)step.raw[axis];
    } else {
        *velocity *= -body->restitution;
        *offset = 0;
    }
}

/* Returns whether the body has come to rest. Even the best bounce loses a tick's gravity. */
static bool step_body(StudioSimulation *self, Body *body)
{
    const Way under = look_ahead(self, body, studio_pos(0, -1, 0));
    float sliding = hypotf(body->velocity.x, body->velocity.z);
    if (under != WAY_CLEAR && body->velocity.y <= 0) {
        const float rebound = -body->velocity.y * body->restitution - gravity;
        const float slowed = fmaxf(sliding - fmaxf(body->friction, 0.01f) * gravity, 0);
        body->velocity = glms_vec3_scale(body->velocity, sliding > 0 ? slowed / sliding : 0);
        body->velocity.y = rebound >= least_bounce ? rebound : 0;
        body->offset.y = 0;
        sliding = slowed;
        if (sliding == 0 && body->velocity.y == 0)
            return under == WAY_BLOCKED || ++body->waited > LONGEST_WAIT;
    } else {
        body->velocity.y = fmaxf(body->velocity.y - gravity, -1);
    }
    for (int axis = 0; axis < 3; axis++)
        move_along(self, body, axis);
    return false;
}

static bool is_whole(const StudioSimulation *self, const Body *body)
{
    for (guint i = 0; i < body->cells->len; i++)
        if (!is_free_debris(cells_of(body)[i], self))
            return false;
    return true;
}

/* What is left of a body that was edited or burnt is gathered again. */
void studio_debris_step(StudioSimulation *self)
{
    for (guint i = 0; i < self->bodies->len;) {
        Body *body = &g_array_index(self->bodies, Body, i);
        bool done = !is_whole(self, body);
        if (!done) {
            set_flags(self, body, OWN);
            done = step_body(self, body);
            set_flags(self, body, done ? 0 : STUDIO_CELL_DEBRIS | STUDIO_CELL_MOVED);
        }
        if (done)
            g_array_remove_index(self->bodies, i);
        else
            i++;
    }
}
