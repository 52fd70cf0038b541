#include "support/support.h"

#include <zlib.h>

/* 2×1×2, spelt out byte by byte from the format's description. */
static GBytes *sample(void)
{
    static const char head[] = "MTSM\0\4\0\2\0\1\0\2\x7f\0\4"
                               "\0\3air"
                               "\0\x15mcl_core:lava_flowing"
                               "\0\x0amymod:gong"
                               "\0\x14mcl_core:lava_source";
    const uint8_t nodes[] = {0, 0, 0, 1, 0, 2, 0, 3, 127, 127, 127, 64, 0, 13, 22, 0};
    uint8_t packed[64];
    uLongf size = sizeof packed;
    g_assert_cmpint(compress(packed, &size, nodes, sizeof nodes), ==, Z_OK);
    GByteArray *file =
        g_byte_array_append(g_byte_array_new(), (const uint8_t *)head, sizeof head - 1);
    return g_byte_array_free_to_bytes(g_byte_array_append(file, packed, (guint)size));
}

static void test_nodes_land_at_negative_z_and_are_written_back_the_same(void)
{
    g_autoptr(GBytes) file = sample();
    g_autoptr(StudioContents) contents = studio_contents_decode("a.mts", file, NULL);
    const StudioScene *scene = contents->scene;
    g_assert_true(studio_cell_is_falling(studio_world_get(scene->world, POS(1, 0, 0))));
    g_assert_true(studio_block_is_lava(studio_scene_block_at(scene, POS(1, 0, -1))));
    g_assert_true(studio_block_is_opaque_cube(studio_scene_block_at(scene, POS(0, 0, -1))));
    g_autoptr(StudioMaterial) material = studio_material_new();
    g_autofree char *unknown = studio_scene_describe_unknown(scene, material);
    g_assert_true(g_str_has_suffix(unknown, ": mymod:gong"));

    g_autoptr(GBytes) written = studio_scene_encode(scene, NULL, "a.mts", NULL);
    g_assert_true(g_bytes_equal(written, file));
}

static void test_a_damaged_file_is_refused_or_read_but_never_crashes(void)
{
    g_autoptr(GBytes) whole = sample();
    const size_t size = g_bytes_get_size(whole);
    for (size_t kept = 1; kept < size; kept++) {
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, kept);
        GError *error = NULL;
        g_assert_null(studio_contents_decode("a.mts", cut, &error));
        assert_error_says(&error, "a.mts: ");
    }
    for (int round = 0; round < 500; round++) {
        uint8_t *bytes = g_memdup2(g_bytes_get_data(whole, NULL), size);
        bytes[support_random(4, (int)size - 1)] = (uint8_t)support_random(0, 255);
        g_autoptr(GBytes) damaged = g_bytes_new_take(bytes, size);
        g_autoptr(GError) error = NULL;
        g_autoptr(StudioContents) contents = studio_contents_decode("a.mts", damaged, &error);
        g_assert_true((contents == NULL) != (error == NULL));
    }
}

static void test_random_scenes_survive_a_round_trip(void)
{
    for (int round = 0; round < 5; round++) {
        g_autoptr(StudioScene) scene = support_random_scene();
        support_settle(scene);
        g_autoptr(GBytes) file = studio_scene_encode(scene, NULL, "a.mts", NULL);
        g_autoptr(StudioContents) back = studio_contents_decode("a.mts", file, NULL);
        const StudioBox box = scene->world->bounds;
        STUDIO_BOX_FOR_EACH (pos, box) {
            StudioCell cell = studio_world_get(back->scene->world, pos);
            const char *name = back->scene->palette.blocks[cell.block].name;
            cell.block = name ? studio_palette_find(&scene->palette, name) : STUDIO_AIR;
            g_assert_true(studio_cell_equal(cell, studio_world_get(scene->world, pos)));
        }
    }
}

static void test_blocks_that_no_game_has_are_written_as_ones_that_it_does(void)
{
    g_autoptr(StudioScene) cave = studio_preset_load("cave");
    g_autoptr(GBytes) file = studio_scene_encode(cave, NULL, "a.mts", NULL);
    g_autoptr(StudioContents) back = studio_contents_decode("a.mts", file, NULL);
    g_assert_cmpint(support_count(back->scene, "scoria:granite"), ==, 0);
    g_assert_cmpint(support_count(back->scene, "default:stone"), >,
                    support_count(cave, "scoria:granite"));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(nodes_land_at_negative_z_and_are_written_back_the_same);
    ADD_TEST(a_damaged_file_is_refused_or_read_but_never_crashes);
    ADD_TEST(random_scenes_survive_a_round_trip);
    ADD_TEST(blocks_that_no_game_has_are_written_as_ones_that_it_does);
    return g_test_run();
}
