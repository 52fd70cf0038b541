#include "mesh/nodes/fire.h"

#include "mesh/nodes/drawtypes-private.h"

/* An upright quad is leant, moved outwards and up, and then turned about the upright axis. */
typedef struct {
    float lean_degrees, out, up;
} Pose;

static const Pose side_pose = {.lean_degrees = -10, .out = 0.4f};
static const Pose ceiling_pose = {.lean_degrees = 70, .out = 0.47f, .up = 0.484f};
static const Pose diagonal_pose = {0};

static void add_quad(StudioFireQuads *quads, float size, const Pose *pose, float degrees)
{
    const vec3s upright[] = {{{-size / 2, size - 0.5f, 0}},
                             {{size / 2, size - 0.5f, 0}},
                             {{size / 2, -0.5f, 0}},
                             {{-size / 2, -0.5f, 0}}};
    const mat3s lean = studio_turn_yz(pose->lean_degrees);
    const mat3s turn = studio_turn_xz(degrees);
    for (int i = 0; i < 4; i++)
        quads->corners[quads->count][i] =
            glms_mat3_mulv(turn, glms_vec3_add(glms_mat3_mulv(lean, upright[i]),
                                               studio_vec3(0, pose->up, pose->out)));
    quads->count++;
}

StudioFireQuads studio_fire_quads(const StudioWorld *world, StudioPos pos, float size)
{
    /* Each is a quarter turn on from the one before. */
    static const StudioSide sides[] = {STUDIO_SIDE_BACK, STUDIO_SIDE_LEFT, STUDIO_SIDE_FRONT,
                                       STUDIO_SIDE_RIGHT};
    const uint8_t block = studio_world_get(world, pos).block;
    bool touches[STUDIO_SIDE_COUNT];
    bool touches_any = false;
    for (StudioSide side = 0; side < STUDIO_SIDE_COUNT; side++) {
        const uint8_t neighbour = studio_world_get(world, studio_pos_step(pos, side)).block;
        touches[side] = neighbour != STUDIO_AIR && neighbour != block;
        touches_any |= touches[side];
    }

    StudioFireQuads quads = {0};
    const bool stands = touches[STUDIO_SIDE_BOTTOM] || !touches_any;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (stands || touches[sides[i]])
            add_quad(&quads, size, &side_pose, 90 * (float)i);
        else if (touches[STUDIO_SIDE_TOP])
            add_quad(&quads, size, &ceiling_pose, 90 * (float)i);
    }
    if (stands) {
        add_quad(&quads, size, &diagonal_pose, 45);
        add_quad(&quads, size, &diagonal_pose, -45);
    }
    return quads;
}

void studio_mesh_fire(const StudioMeshedCell *cell)
{
    const StudioFireQuads quads =
        studio_fire_quads(cell->world, cell->pos, cell->node->visual_scale);
    for (int i = 0; i < quads.count; i++) {
        const StudioPolygon quad =
            studio_meshed_cell_quad(cell, STUDIO_FIRST_TILE, quads.corners[i]);
        studio_meshed_cell_add(cell, &quad);
    }
}
