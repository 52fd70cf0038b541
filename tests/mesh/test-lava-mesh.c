#include "mesh/chunk-mesh.h"
#include "mesh/lava-lattice.h"
#include "support/nodes.h"

static StudioLavaLattice *lattice_of(const StudioScene *scene)
{
    g_autoptr(StudioChunkMesh) mesh =
        studio_chunk_mesh_new(scene, scene->world->bounds, support_meshing(scene));
    return studio_lava_lattice_new(scene, mesh->lava_faces, STUDIO_LAVA_NEAR, NULL);
}

/* The figures were recorded in the running game. It gives each of a face's two triangles vertices
 * of its own, so those on the diagonal count twice. */
static void test_a_spread_has_the_games_vertex_counts(void)
{
    g_autoptr(StudioScene) scene = support_spread(20);
    g_autofree StudioLavaLattice *lattice = lattice_of(scene);
    int all = 0;
    int at_shore = 0;
    int offshore = 0;
    for (size_t i = 0; i < studio_lava_lattice_size(lattice); i++) {
        const int copies = i % 81 % 9 + i % 81 / 9 == 8 ? 2 : 1;
        all += copies;
        at_shore += copies * (lattice->vertices[i].shore < 0.01f);
        offshore += copies * (lattice->vertices[i].shore > 0.99f);
    }
    g_assert_cmpint(all, ==, 19170);
    g_assert_cmpint(at_shore, ==, 6794);
    g_assert_cmpint(offshore, ==, 9918);
}

static void test_a_spread_flows_outward_on_every_side(void)
{
    g_autoptr(StudioScene) scene = support_spread(16);
    g_autofree StudioLavaLattice *lattice = lattice_of(scene);
    for (size_t i = 0; i < studio_lava_lattice_size(lattice); i++) {
        const StudioLavaVertex *vertex = &lattice->vertices[i];
        const float x = vertex->position.x - 16;
        if (hypotf(x, vertex->position.z) > 0.2f)
            g_assert_cmpfloat(vertex->flow.x * x + vertex->flow.y * vertex->position.z, >, 0);
    }
}

static void test_a_fall_keeps_its_crust_and_raises_it_sideways(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(0, 5, 0));
    support_put(scene, "lava", POS(0, 5, 0));
    support_settle(scene);
    g_autofree StudioLavaLattice *lattice = lattice_of(scene);
    int seen = 0;
    for (size_t i = 0; i < studio_lava_lattice_size(lattice); i++) {
        const StudioLavaVertex *vertex = &lattice->vertices[i];
        if (vertex->position.y < 1 || vertex->position.y > 4)
            continue;
        g_assert_cmpfloat(vertex->shore, ==, 1);
        g_assert_cmpfloat(vertex->direction.y, ==, 0);
        g_assert_cmpfloat(glms_vec3_dot(vertex->direction, vertex->normal), >, 0.7);
        seen++;
    }
    g_assert_cmpint(seen, >, 500);
}

static void test_faces_agree_wherever_they_share_a_point(void)
{
    for (int round = 0; round < 4; round++) {
        g_autoptr(StudioScene) scene = support_random_scene();
        support_settle(scene);
        g_autofree StudioLavaLattice *lattice = lattice_of(scene);
        g_autoptr(GHashTable) first_at =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        int shared = 0;
        for (size_t i = 0; i < studio_lava_lattice_size(lattice); i++) {
            StudioLavaVertex *vertex = &lattice->vertices[i];
            g_autoptr(GBytes) key = g_bytes_new(&vertex->position, sizeof vertex->position);
            const StudioLavaVertex *twin = g_hash_table_lookup(first_at, key);
            if (!twin) {
                g_hash_table_insert(first_at, g_steal_pointer(&key), vertex);
                continue;
            }
            g_assert_cmpfloat(hypotf(twin->flow.x - vertex->flow.x, twin->flow.y - vertex->flow.y),
                              <, 1e-5);
            g_assert_cmpfloat(glms_vec3_distance(twin->direction, vertex->direction), <, 1e-4);
            g_assert_cmpfloat_with_epsilon(twin->shore, vertex->shore, 1e-5);
            shared++;
        }
        g_assert_cmpint(shared, >, 100);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_spread_has_the_games_vertex_counts);
    ADD_TEST(a_spread_flows_outward_on_every_side);
    ADD_TEST(a_fall_keeps_its_crust_and_raises_it_sideways);
    ADD_TEST(faces_agree_wherever_they_share_a_point);
    return g_test_run();
}
