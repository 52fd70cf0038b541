#include "mesh/nodes/drawtypes-private.h"

/* The bits of param2 under "meshoptions". */
enum {
    STYLE_MASK = 7,
    SHIFTS_SIDEWAYS = 8,
    IS_LARGER = 16,
    SINKS = 32,
};

typedef struct {
    int count;
    float degrees[4];
    float top_out, bottom_out; /* How far the edges lie from the middle. */
} Style;

/* Luanti draws nothing for the styles that it does not have. */
static const Style styles[STYLE_MASK + 1] = {
    {.count = 2, .degrees = {46, -44}},
    {.count = 2, .degrees = {91, 1}},
    {.count = 3, .degrees = {121, 241, 1}},
    {.count = 4, .degrees = {1, 91, 181, 271}, .top_out = 0.25f, .bottom_out = 0.25f},
    {.count = 4, .degrees = {1, 91, 181, 271}, .top_out = -0.5f},
};

/* The next of Luanti's PseudoRandom numbers, as a whole number of sixteenths below 1. */
static float next_fraction(uint32_t *state)
{
    *state = *state * 1103515245U + 12345U;
    return (float)((uint32_t)((int32_t)*state / 65536) % 16) / 16;
}

static mat3s mounted_turn(StudioMount mount)
{
    static const struct {
        float xy_first, yz, xy_last;
    } turns[STUDIO_MOUNT_COUNT] = {
        [STUDIO_MOUNT_CEILING] = {.xy_first = 180},
        [STUDIO_MOUNT_RIGHT] = {.xy_first = 90},
        [STUDIO_MOUNT_LEFT] = {.xy_first = -90, .yz = 180},
        [STUDIO_MOUNT_BACK] = {.yz = -90, .xy_last = 90},
        [STUDIO_MOUNT_FRONT] = {.yz = 90, .xy_last = 90},
    };
    return glms_mat3_mul(
        studio_turn_xy(turns[mount].xy_last),
        glms_mat3_mul(studio_turn_yz(turns[mount].yz), studio_turn_xy(turns[mount].xy_first)));
}

typedef struct {
    int tile;
    int rise;    /* It is drawn and lit as if it were so many cells up. */
    vec3s shift; /* Before it is turned to its mount. */
} Planting;

static void add_plant(const StudioMeshedCell *cell, Planting planting)
{
    const StudioNode *node = cell->node;
    const uint8_t param2 = cell->cell.param2;
    const unsigned options = node->param2 == STUDIO_PARAM2_MESHOPTIONS ? param2 : 0;
    const Style *style = &styles[options & STYLE_MASK];
    const float half = node->visual_scale / 2 * (options & IS_LARGER ? (float)G_SQRT2 : 1);
    const float repeats = node->param2 == STUDIO_PARAM2_LEVELED ? (float)param2 / 16 : 1;
    const float top = 2 * half * repeats - 0.5f;
    const vec3s upright[] = {{{-half, top, style->top_out}},
                             {{half, top, style->top_out}},
                             {{half, -0.5f, style->bottom_out}},
                             {{-half, -0.5f, style->bottom_out}}};
    const StudioPos pos = studio_meshed_cell_in_map_block(cell, studio_pos(0, planting.rise, 0));
    if (options & SHIFTS_SIDEWAYS) {
        uint32_t random = (uint32_t)(pos.x << 8 | pos.z | pos.y << 16);
        planting.shift.x += 0.29f * (next_fraction(&random) - 0.5f);
        planting.shift.z += 0.29f * (next_fraction(&random) - 0.5f);
    }
    const mat3s mounted = mounted_turn(studio_node_mount(node, param2));
    for (int i = 0; i < style->count; i++) {
        uint32_t random = (uint32_t)(i | pos.x << 16 | pos.z << 8 | pos.y << 24);
        if (options & SINKS)
            planting.shift.y = -0.125f * next_fraction(&random);
        const mat3s turn = studio_turn_xz(style->degrees[i] + studio_node_degrees(node, param2));
        vec3s corners[4];
        for (int k = 0; k < 4; k++)
            corners[k] = glms_mat3_mulv(
                mounted, glms_vec3_add(glms_mat3_mulv(turn, upright[k]), planting.shift));
        StudioPolygon quad = studio_meshed_cell_quad(cell, planting.tile, corners);
        quad.light_cell.y += planting.rise;
        for (int k = 0; k < 4; k++) {
            quad.corners[k].position.y += (float)planting.rise;
            quad.corners[k].uv.y *= repeats;
        }
        studio_meshed_cell_add(cell, &quad);
    }
}

void studio_mesh_plant(const StudioMeshedCell *cell)
{
    add_plant(cell, (Planting){.tile = STUDIO_FIRST_TILE});
}

void studio_mesh_rooted_plant(const StudioMeshedCell *cell)
{
    const StudioMount mount = studio_node_mount(cell->node, cell->cell.param2);
    Planting planting = {.tile = STUDIO_FIRST_SPECIAL_TILE, .rise = 1};
    if (mount == STUDIO_MOUNT_CEILING)
        planting.shift = studio_vec3(0, 2, 0);
    else if (studio_mount_is_wall(mount))
        planting.shift = studio_vec3(-1, 1, 0);
    studio_mesh_cube(cell);
    add_plant(cell, planting);
}
