/* Checks against data that was made outside the project. */
#include "support/support.h"

static char *reference_path(const char *folder, const char *name)
{
    return g_build_filename(g_getenv("SCORIA_REFERENCE"), folder, name, NULL);
}

static GPtrArray *list_files(const char *folder, const char *suffix)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = reference_path(folder, NULL);
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    g_assert_nonnull(dir);
    for (const char *name; (name = g_dir_read_name(dir));)
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(paths, reference_path(folder, name));
    g_assert_cmpint(paths->len, >, 0);
    return paths;
}

static void check_row(char **columns)
{
    static const char *const keys[] = {"frames", "frame_width", "crust_low", "crust_high",
                                       "crust_strength"};
    g_autofree char *pack = g_build_filename("packs", columns[0], NULL);
    g_autofree char *path = reference_path(pack, columns[1]);
    g_autoptr(JsonObject) result = support_succeed(CLI("inspect", "--json", path));
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        g_assert_cmpfloat_with_epsilon(json_object_get_double_member(result, keys[i]),
                                       g_ascii_strtod(columns[2 + i], NULL), 0.0005);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpfloat_with_epsilon(
            json_array_get_double_element(json_object_get_array_member(result, "lamp_color"), i),
            g_ascii_strtod(columns[7 + i], NULL), 0.005);
}

static void test_inspect_matches_every_calibration(void)
{
    g_autofree char *path = reference_path("calibration.tsv", NULL);
    g_autofree char *table = NULL;
    g_assert_true(g_file_get_contents(path, &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strstrip(table), "\n", -1);
    g_assert_cmpint(g_strv_length(rows), >, 1);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) columns = g_strsplit(*row, "\t", -1);
        g_test_message("%s", columns[0]);
        check_row(columns);
    }
}

static void test_all_of_pngsuite_loads(void)
{
    g_autoptr(GPtrArray) paths = list_files("pngsuite", ".png");
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GError) error = NULL;
        studio_artwork_unref(studio_artwork_load(paths->pdata[i], &error));
        g_assert_no_error(error);
    }
    g_test_message("%u images", paths->len);
}

static void test_every_tga_variant_has_the_pixels_that_pillow_finds(void)
{
    /* Newer Pillows invert the one alpha bit of a 16-bit file, and find nothing left to see. */
    static const char convert[] =
        "import sys, PIL.Image as I; image = I.open(sys.argv[1]).convert('RGBA')\n"
        "if image.getextrema()[3][1] == 0: image.putalpha(255)\n"
        "image.save(sys.argv[2])";
    g_autoptr(GPtrArray) paths = list_files("tga", ".tga");
    for (guint i = 0; i < paths->len; i++) {
        g_assert_null(support_succeed(
            RUN("/usr/bin/python3", "-c", convert, paths->pdata[i], support_path("a.png"))));
        g_autoptr(StudioImage) theirs = support_read_png(support_path("a.png"));
        g_autoptr(StudioArtwork) ours = studio_artwork_load(paths->pdata[i], NULL);
        const size_t size = studio_image_area(theirs) * sizeof(StudioPixel);
        g_assert_cmpmem(ours->strip->pixels, size, theirs->pixels, size);
    }
}

static void assert_role_ends_in(JsonObject *result, const char *role, const char *ending)
{
    g_assert_cmpint(json_object_get_null_member(result, role), ==, ending == NULL);
    if (ending)
        g_assert_true(g_str_has_suffix(
            json_object_get_string_member(json_object_get_object_member(result, role), "path"),
            ending));
}

static void test_every_pack_opens_as_a_folder_and_as_a_zip(void)
{
#define LAVA "default_lava_source_animated.png"
#define PORTALS "/mcl_portals_portal.png", "/mcl_portals_end_portal.png"
    static const char *const packs[][4] = {
        {"dungeonsoup", "default/" LAVA},
        {"everness", "textures/everness_lava_source_animated.png"},
        {"fire-rekindled-labpbr", "block/lava_still.png", "block/nether_portal.png"},
        {"good-vibes-java", "block/lava_still.png", "block/nether_portal.png",
         "entity/end_portal.png"},
        {"kenney-voxelpack", LAVA},
        {"mineclonia", "mcl_core/textures/" LAVA, PORTALS},
        {"minetest-game", "default/textures/" LAVA},
        {"nether-mod", "textures/nether_lava_source_animated.png", "textures/nether_portal.png"},
        {"pixel-perfection-ce-java", "block/lava_still.png"},
        {"polygonia-512", "default/" LAVA},
        {"refi", "default_mcl_core/" LAVA, PORTALS},
        {"repixture"},
        {"voxelibre", "textures/mcl_core_lava_source_animation.png", PORTALS},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(packs); i++) {
        g_autofree char *folder = reference_path("packs", packs[i][0]);
        for (int form = 0; form < 3; form++) {
            g_test_message("%s, form %d", packs[i][0], form);
            g_autoptr(JsonObject) result = support_succeed(
                CLI("inspect", "--json", form ? support_zip(folder, form == 2) : folder));
            assert_role_ends_in(result, "lava", packs[i][1]);
            assert_role_ends_in(result, "nether", packs[i][2]);
            assert_role_ends_in(result, "end", packs[i][3]);
        }
    }
}

static void test_minetest_games_lava_passes_review_with_no_advice(void)
{
    g_autofree char *pack = reference_path("packs", "minetest-game");
    g_auto(SupportRun) run =
        CLI("review", pack, "--require", "lava", "--renderer", "-o", support_path("out"));
    g_assert_cmpint(run.status, ==, 0);
    g_assert_null(strstr(run.out, "Advice"));
}

static void test_a_fitted_refi_differs_only_in_its_lava(void)
{
    g_autofree char *pack = reference_path("packs", "refi");
    CLI_OK("export", "--pack", pack, "--set", "lava.emission=2.64", "--format", "pack", "-o",
           support_path("out"));
    g_auto(SupportRun) run =
        RUN("sh", "-c", "diff -rq \"$1\" \"$2\" | sed 's|.*/||'", "sh", pack, support_path("out"));
    g_assert_cmpstr(run.out, ==,
                    "nether_lava_source_animated.png differ\ntexture_pack.conf differ\n"
                    "default_lava_flowing_animated.png differ\n"
                    "default_lava_source_animated.png differ\n");
}

static void assert_same_nodes(const char *path, const char *other_path)
{
    g_autoptr(StudioContents) ours = studio_contents_load(path, NULL);
    g_autoptr(StudioContents) theirs = studio_contents_load(other_path, NULL);
    const StudioBox box = theirs->scene->world->bounds;
    g_assert_cmpmem(&ours->scene->world->bounds, sizeof box, &box, sizeof box);
    STUDIO_BOX_FOR_EACH (pos, box) {
        const StudioCell a = studio_world_get(ours->scene->world, pos);
        const StudioCell b = studio_world_get(theirs->scene->world, pos);
        g_assert_cmpstr(ours->scene->palette.blocks[a.block].name, ==,
                        theirs->scene->palette.blocks[b.block].name);
        g_assert_cmpint(a.param2, ==, b.param2);
        g_assert_cmpint(a.flags, ==, b.flags);
    }
}

static void test_scenes_settle_as_on_a_real_server(void)
{
    g_autoptr(GPtrArray) paths = list_files("scenes", ".start.mts");
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GString) settled = g_string_new(paths->pdata[i]);
        g_string_replace(settled, ".start.mts", ".settled.mts", 1);
        g_test_message("%s", settled->str);
        CLI_OK("simulate", "--scene", paths->pdata[i], "--settle", "-o", support_path("ours.mts"));
        assert_same_nodes(support_path("ours.mts"), settled->str);
    }
}

static void test_noise_matches_a_real_server(void)
{
    g_autofree char *path = g_build_filename(g_getenv("SCORIA_REFERENCE"), "noise.tsv", NULL);
    g_autofree char *text = support_read_text(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 41);
    for (char **line = lines + 1; *line; line++) {
        float n[11];
        char *next = *line;
        for (size_t i = 0; i < G_N_ELEMENTS(n); i++)
            n[i] = (float)g_ascii_strtod(next, &next);
        const StudioNoise noise = {(int)n[0], (int)n[1], (int)n[2], n[3], {{n[4], n[5], n[6]}}};
        g_assert_cmpfloat_with_epsilon(
            studio_noise_at(&noise, POS((int)n[7], (int)n[8], (int)n[9])), n[10], 1e-4);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(inspect_matches_every_calibration);
    ADD_TEST(all_of_pngsuite_loads);
    ADD_TEST(every_tga_variant_has_the_pixels_that_pillow_finds);
    ADD_TEST(every_pack_opens_as_a_folder_and_as_a_zip);
    ADD_TEST(minetest_games_lava_passes_review_with_no_advice);
    ADD_TEST(a_fitted_refi_differs_only_in_its_lava);
    ADD_TEST(scenes_settle_as_on_a_real_server);
    ADD_TEST(noise_matches_a_real_server);
    return g_test_run();
}
