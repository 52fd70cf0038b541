/* Luanti's mesh for a "firelike" node: it stands on a floor, or else clings to walls and ceiling.
 * Goanna does not sort the quads, so their order here shows in the picture. */
#include "mesh/material-meshing.h"

#include "materials/flame/flame.h"

/* How Luanti places an upright quad that faces −z: it leans the top towards the middle of the cell,
 * moves the quad outwards and up, and then turns it about the upright axis. */
typedef struct {
    float lean_degrees, out, up;
} Pose;

static const Pose side_pose = {.lean_degrees = 10, .out = 0.4f};
static const Pose ceiling_pose = {.lean_degrees = -70, .out = 0.47f, .up = 0.484f};
static const Pose diagonal_pose = {0};

/* Each is a quarter turn on from the one before. */
static const StudioSide sides[] = {STUDIO_SIDE_BACK, STUDIO_SIDE_LEFT, STUDIO_SIDE_FRONT,
                                   STUDIO_SIDE_RIGHT};

static void add_quad(GArray *faces, StudioPos cell, uint8_t block, const Pose *pose,
                     float turn_degrees)
{
    const float lean = glm_rad(pose->lean_degrees);
    const float turn = glm_rad(turn_degrees);
    vec3s corners[STUDIO_CORNER_COUNT];
    for (StudioCorner corner = 0; corner < STUDIO_CORNER_COUNT; corner++) {
        const float x = 0.5f * (float)studio_corner_right(corner);
        const float height = 0.5f * (float)studio_corner_up(corner);
        const float z = height * sinf(lean) - pose->out;
        corners[corner] =
            studio_vec3(x * cosf(turn) + z * sinf(turn), height * cosf(lean) + pose->up,
                        z * cosf(turn) - x * sinf(turn));
    }
    const StudioFace face = studio_face_of_quad(cell, block, corners);
    g_array_append_val(faces, face);
}

static void add_faces(const StudioScene *scene, StudioPos pos, GArray *faces)
{
    const uint8_t block = studio_world_get(scene->world, pos).block;
    bool touches[STUDIO_SIDE_COUNT];
    bool touches_any = false;
    for (StudioSide side = 0; side < STUDIO_SIDE_COUNT; side++) {
        const uint8_t neighbour = studio_world_get(scene->world, studio_pos_step(pos, side)).block;
        touches[side] = neighbour != STUDIO_AIR && neighbour != block;
        touches_any |= touches[side];
    }

    const bool stands = touches[STUDIO_SIDE_BOTTOM] || !touches_any;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (stands || touches[sides[i]])
            add_quad(faces, pos, block, &side_pose, 90 * (float)i);
        else if (touches[STUDIO_SIDE_TOP])
            add_quad(faces, pos, block, &ceiling_pose, 90 * (float)i);
    }
    if (stands) {
        add_quad(faces, pos, block, &diagonal_pose, 45);
        add_quad(faces, pos, block, &diagonal_pose, -45);
    }
}

const StudioMaterialMeshing studio_flame_meshing = {
    .add_faces = add_faces,
};
