/* The drawtypes that are one quad, seen from both sides. */
#include "mesh/nodes/drawtypes-private.h"

static void add_flat(const StudioMeshedCell *cell, int tile, const vec3s corners[4], mat3s turn)
{
    vec3s turned[4];
    for (int i = 0; i < 4; i++)
        turned[i] = glms_mat3_mulv(turn, corners[i]);
    StudioPolygon quad = studio_meshed_cell_quad(cell, tile, turned);
    quad.two_sided = true;
    studio_meshed_cell_add(cell, &quad);
}

void studio_mesh_flat_torch(const StudioMeshedCell *cell)
{
    enum {
        STANDING,
        HANGING,
        ON_WALL
    };
    static const struct {
        int tile;
        float x, y; /* The way to what holds it, before it is turned. */
        float degrees;
    } poses[STUDIO_MOUNT_COUNT] = {
        [STUDIO_MOUNT_CEILING] = {.tile = HANGING, .y = 1, .degrees = -45},
        [STUDIO_MOUNT_FLOOR] = {.tile = STANDING, .y = -1, .degrees = 45},
        [STUDIO_MOUNT_RIGHT] = {.tile = ON_WALL, .x = 1},
        [STUDIO_MOUNT_LEFT] = {.tile = ON_WALL, .x = 1, .degrees = 180},
        [STUDIO_MOUNT_BACK] = {.tile = ON_WALL, .x = 1, .degrees = 90},
        [STUDIO_MOUNT_FRONT] = {.tile = ON_WALL, .x = 1, .degrees = -90},
        [STUDIO_MOUNT_CEILING_TURNED] = {.tile = HANGING, .y = 1, .degrees = 45},
        [STUDIO_MOUNT_FLOOR_TURNED] = {.tile = STANDING, .y = -1, .degrees = -45},
    };
    const StudioMount mount = studio_node_mount(cell->node, cell->cell.param2);
    const float half = cell->node->visual_scale / 2;
    const float x = poses[mount].x * (0.5f - half);
    const float y = poses[mount].y * (0.5f - half);
    const vec3s corners[] = {{{x - half, y + half, 0}},
                             {{x + half, y + half, 0}},
                             {{x + half, y - half, 0}},
                             {{x - half, y - half, 0}}};
    add_flat(cell, poses[mount].tile, corners, studio_turn_xz(poses[mount].degrees));
}

void studio_mesh_sign(const StudioMeshedCell *cell)
{
    static const struct {
        float xy, xz;
    } turns[STUDIO_MOUNT_COUNT] = {
        [STUDIO_MOUNT_CEILING] = {.xy = 90},
        [STUDIO_MOUNT_FLOOR] = {.xy = -90},
        [STUDIO_MOUNT_LEFT] = {.xz = 180},
        [STUDIO_MOUNT_BACK] = {.xz = 90},
        [STUDIO_MOUNT_FRONT] = {.xz = -90},
        [STUDIO_MOUNT_CEILING_TURNED] = {.xy = 90, .xz = 90},
        [STUDIO_MOUNT_FLOOR_TURNED] = {.xy = -90, .xz = -90},
    };
    const StudioMount mount = studio_node_mount(cell->node, cell->cell.param2);
    const float half = cell->node->visual_scale / 2;
    const float x = 0.4375f;
    const vec3s corners[] = {
        {{x, half, half}}, {{x, half, -half}}, {{x, -half, -half}}, {{x, -half, half}}};
    add_flat(cell, STUDIO_FIRST_TILE, corners,
             glms_mat3_mul(studio_turn_xz(turns[mount].xz), studio_turn_xy(turns[mount].xy)));
}

static bool joins_rail(const StudioMeshedCell *cell, StudioNodeSide side, int rise)
{
    StudioPos offset = studio_node_side_normal(side);
    offset.y = rise;
    const StudioNode *neighbour =
        studio_node_set_node(cell->set, studio_meshed_cell_at(cell, offset));
    return neighbour && studio_node_joins_rail(cell->node, neighbour);
}

enum {
    STRAIGHT,
    CURVE,
    JUNCTION,
    CROSSING
};

/* A bit for each way that a rail leads, in quarter turns from +Z towards −X. */
enum {
    TO_BACK = 1,
    TO_LEFT = 2,
    TO_FRONT = 4,
    TO_RIGHT = 8,
    ALL_WAYS = 15
};

/* The tile and the quarter turns that lead in just these ways. */
static int rail_tile(unsigned ways, int *quarters)
{
    static const unsigned unturned[] = {[CURVE] = TO_RIGHT | TO_FRONT,
                                        [JUNCTION] = TO_RIGHT | TO_FRONT | TO_BACK,
                                        [CROSSING] = ALL_WAYS};
    for (int tile = CURVE; tile <= CROSSING; tile++)
        for (*quarters = 0; *quarters < 4; ++*quarters)
            if (((unturned[tile] << *quarters | unturned[tile] >> (4 - *quarters)) & ALL_WAYS) ==
                ways)
                return tile;
    *quarters = (ways & (TO_LEFT | TO_RIGHT)) != 0;
    return STRAIGHT;
}

void studio_mesh_rail(const StudioMeshedCell *cell)
{
    /* Of several rails above, it climbs to the last. */
    static const struct {
        StudioNodeSide side;
        int quarters;
    } leads[] = {{STUDIO_NODE_BACK, 0},
                 {STUDIO_NODE_FRONT, 2},
                 {STUDIO_NODE_LEFT, 1},
                 {STUDIO_NODE_RIGHT, 3}};
    unsigned ways = 0;
    bool climbs = false;
    int quarters = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(leads); i++) {
        if (joins_rail(cell, leads[i].side, 1)) {
            climbs = true;
            quarters = leads[i].quarters;
        }
        if (joins_rail(cell, leads[i].side, 0) || joins_rail(cell, leads[i].side, -1))
            ways |= 1U << leads[i].quarters;
    }
    const int tile = climbs ? STRAIGHT : rail_tile(ways, &quarters);
    const float low = 1.0f / 64 - 0.5f;
    const float high = climbs ? low + 1 : low;
    const vec3s corners[] = {
        {{-0.5f, high, 0.5f}}, {{0.5f, high, 0.5f}}, {{0.5f, low, -0.5f}}, {{-0.5f, low, -0.5f}}};
    add_flat(cell, tile, corners, studio_turn_xz(90 * (float)quarters));
}
