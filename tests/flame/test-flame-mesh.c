/* The fire's quads, against the corners that Luanti gives them. */
#include "mesh/chunk-mesh.h"
#include "support/nodes.h"

/* At the frame's top left, top right, bottom right and bottom left. */
typedef struct {
    float corners[4][3];
} Quad;

#define A 0.3132f
#define B 0.4924f
#define C 0.4868f
#define D 0.3536f
#define H 0.5f
#define FAR 0.9398f

/* Towards −z, −x, +z and +x. */
static const StudioPos outwards[] = {{{0, 0, -1}}, {{-1, 0, 0}}, {{0, 0, 1}}, {{1, 0, 0}}};
static const Quad sides[] = {
    {{{-H, B, -A}, {H, B, -A}, {H, -B, -C}, {-H, -B, -C}}},
    {{{-A, B, H}, {-A, B, -H}, {-C, -B, -H}, {-C, -B, H}}},
    {{{H, B, A}, {-H, B, A}, {-H, -B, C}, {H, -B, C}}},
    {{{A, B, -H}, {A, B, H}, {C, -B, H}, {C, -B, -H}}},
};
static const Quad ceilings[] = {
    {{{-H, 0.655f, -FAR}, {H, 0.655f, -FAR}, {H, 0.313f, 0}, {-H, 0.313f, 0}}},
    {{{-FAR, 0.655f, H}, {-FAR, 0.655f, -H}, {0, 0.313f, -H}, {0, 0.313f, H}}},
    {{{H, 0.655f, FAR}, {-H, 0.655f, FAR}, {-H, 0.313f, 0}, {H, 0.313f, 0}}},
    {{{FAR, 0.655f, -H}, {FAR, 0.655f, H}, {0, 0.313f, H}, {0, 0.313f, -H}}},
};
static const Quad diagonals[] = {
    {{{-D, H, D}, {D, H, -D}, {D, -H, -D}, {-D, -H, D}}},
    {{{-D, H, -D}, {D, H, D}, {D, -H, D}, {-D, -H, -D}}},
};

static GArray *fire_faces(const StudioScene *scene)
{
    g_autoptr(StudioChunkMesh) mesh =
        studio_chunk_mesh_new(scene, scene->world->bounds, support_meshing(scene));
    GArray *faces = g_array_new(FALSE, FALSE, sizeof(StudioFace));
    for (guint i = 0; i < mesh->faces->len; i++) {
        const StudioFace *face = &g_array_index(mesh->faces, StudioFace, i);
        if (scene->palette.blocks[face->block].shape == STUDIO_SHAPE_FLAME)
            g_array_append_vals(faces, face, 1);
    }
    return faces;
}

static void assert_quads_at_origin(const StudioScene *scene, const GPtrArray *expected)
{
    static const StudioCorner order[] = {STUDIO_CORNER_TOP_LEFT, STUDIO_CORNER_TOP_RIGHT,
                                         STUDIO_CORNER_BOTTOM_RIGHT, STUDIO_CORNER_BOTTOM_LEFT};
    g_autoptr(GArray) faces = fire_faces(scene);
    guint seen = 0;
    for (guint i = 0; i < faces->len; i++) {
        const StudioFace *face = &g_array_index(faces, StudioFace, i);
        if (!studio_pos_equal(face->cell, POS(0, 0, 0)))
            continue;
        g_assert_cmpuint(seen, <, expected->len);
        const Quad *quad = expected->pdata[seen++];
        for (int corner = 0; corner < 4; corner++)
            for (int axis = 0; axis < 3; axis++)
                g_assert_cmpfloat_with_epsilon(face->corners[order[corner]].raw[axis],
                                               quad->corners[corner][axis], 2e-4);
    }
    g_assert_cmpuint(seen, ==, expected->len);
}

/* Bits 0 to 3 are the walls, 4 the ceiling and 5 the floor. Another fire is no support. */
static void test_every_set_of_neighbours(void)
{
    static const char *const supports[] = {"stone", "glass", "water", "torch"};
    for (int bits = 0; bits < 64; bits++) {
        g_autoptr(StudioScene) scene = support_scene(POS(-2, -2, -2), POS(2, 2, 2));
        support_put(scene, "basic_flame", POS(0, 0, 0));
        for (int i = 0; i < 6; i++) {
            const char *gap = support_random(0, 1) ? "air" : "basic_flame";
            support_put(scene, bits >> i & 1 ? supports[support_random(0, 3)] : gap,
                        i < 4 ? outwards[i] : POS(0, i == 4 ? 1 : -1, 0));
        }

        const bool stands = bits == 0 || bits >> 5 & 1;
        g_autoptr(GPtrArray) expected = g_ptr_array_new();
        for (int i = 0; i < 4; i++) {
            if (stands || bits >> i & 1)
                g_ptr_array_add(expected, (gpointer)&sides[i]);
            else if (bits >> 4 & 1)
                g_ptr_array_add(expected, (gpointer)&ceilings[i]);
        }
        for (int i = 0; stands && i < 2; i++)
            g_ptr_array_add(expected, (gpointer)&diagonals[i]);
        assert_quads_at_origin(scene, expected);
    }
}

/* x runs fastest, then y, then Luanti's z, which is the negative of ours. */
static void test_cells_come_in_luantis_order(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, -2), POS(2, 2, 0));
    studio_fixture_fill(scene, "basic_flame", POS(0, 0, -2), POS(2, 2, 0));
    g_autoptr(GArray) faces = fire_faces(scene);
    g_assert_cmpuint(faces->len, ==, 162); /* Six quads each. */
    for (int i = 0; i < (int)faces->len; i++)
        g_assert_true(studio_pos_equal(g_array_index(faces, StudioFace, i).cell,
                                       POS(i / 6 % 3, i / 18 % 3, -(i / 54))));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(every_set_of_neighbours);
    ADD_TEST(cells_come_in_luantis_order);
    return g_test_run();
}
