#include "support/support.h"

typedef struct {
    StudioScene *scene;
    StudioGeology geology;
} Site;

static Site *site_new(void)
{
    Site *site = g_new0(Site, 1);
    site->scene = support_scene(POS(-40, -16, -40), POS(39, 15, 39));
    site->geology.seed = support_random(0, 9999);
    return site;
}

static void site_free(Site *site)
{
    studio_scene_free(site->scene);
    g_free(site);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Site, site_free)

static uint8_t block(Site *site, const char *name)
{
    return studio_catalog_add(&site->scene->palette, name, NULL, NULL);
}

static void add_layer(Site *site, StudioLayer layer)
{
    layer.rock = block(site, layer.name);
    g_assert_true(studio_geology_add_layer(&site->geology, &site->scene->palette, &layer, NULL));
}

static void add_vein(Site *site, const char *layer, float threshold, int hmin, int hmax)
{
    const StudioVein vein = {"vein", {{4, 3, 4}}, threshold, 5, hmin, hmax};
    g_assert_true(studio_geology_add_vein(&site->geology, &site->scene->palette, &vein,
                                          (const char *[]){layer, NULL}, NULL));
}

static void add_ore(Site *site, const char *name, float threshold, float chance)
{
    const StudioOre ore = {block(site, name), threshold, chance};
    g_assert_true(
        studio_geology_add_ore(&site->geology, &site->scene->palette, &ore, "vein", NULL));
}

static void generate(Site *site)
{
    StudioWorld *world = site->scene->world;
    g_assert_true(studio_generate(&site->geology, world, world->bounds, 0, NULL, NULL));
}

static double share_of(Site *site, const char *name)
{
    generate(site);
    return support_count(site->scene, name) / (double)studio_box_volume(site->scene->world->bounds);
}

static void test_a_cell_belongs_to_the_highest_set_present_layer_that_reaches_it(void)
{
    g_autoptr(Site) site = site_new();
    add_layer(site, (StudioLayer){"low", .height = -8, 0, 2});
    add_layer(site, (StudioLayer){"high", .height = 2, 20, 0.3f, 7});
    add_layer(site, (StudioLayer){"middle", .height = 0, 0, 2});
    generate(site);
    const StudioNoise noise = {2, site->geology.seed + 7, 2, 0.7f, {{28, 28, 28}}};
    int absent = 0;
    STUDIO_BOX_FOR_EACH (pos, site->scene->world->bounds) {
        const float value = studio_noise_at(&noise, POS(pos.x, -pos.z, 0));
        const char *under = pos.y >= 0 ? "middle" : pos.y >= -8 ? "low" : NULL;
        absent += value > 0.3f;
        g_assert_cmpstr(studio_scene_block_at(site->scene, pos)->name, ==,
                        value <= 0.3f && 2 + 20 * value <= (float)pos.y ? "high" : under);
    }
    g_assert_cmpint(absent, >, 0);
}

static void test_a_threshold_of_2_is_never_1_rare_and_0_half(void)
{
    g_autoptr(Site) site = site_new();
    add_layer(site, (StudioLayer){"rock", .height = -99, 0, 2});
    add_vein(site, "rock", 2, -99, 99);
    add_ore(site, "ore", -2, 1);
    g_assert_cmpfloat(share_of(site, "ore"), ==, 0);
    site->geology.veins[0].threshold = 1;
    g_assert_cmpfloat_with_epsilon(share_of(site, "ore"), 0.01, 0.0099);
    site->geology.veins[0].threshold = 0;
    g_assert_cmpfloat_with_epsilon(share_of(site, "ore"), 0.5, 0.04);
    site->geology.ores[0].threshold = 2;
    g_assert_cmpfloat(share_of(site, "ore"), ==, 0);
}

static void test_a_vein_keeps_to_its_layers_and_heights(void)
{
    g_autoptr(Site) site = site_new();
    add_layer(site, (StudioLayer){"upper", .height = 0, 0, 2});
    add_layer(site, (StudioLayer){"lower", .height = -99, 0, 2});
    add_vein(site, "lower", -2, -3, 5);
    add_ore(site, "ore", -2, 1);
    g_assert_cmpfloat(share_of(site, "ore"), ==, 3.0 / 32);
    g_assert_cmpstr(studio_scene_block_at(site->scene, POS(0, -3, 0))->name, ==, "ore");
    site->geology.veins[0].hmax = -2;
    g_assert_cmpfloat(share_of(site, "ore"), ==, 2.0 / 32);
}

static int count_borders(Site *site)
{
    int count = 0;
    generate(site);
    STUDIO_BOX_FOR_EACH (pos, site->scene->world->bounds)
        count += studio_world_get(site->scene->world, pos).block !=
                 studio_world_get(site->scene->world, POS(MIN(pos.x + 1, 39), pos.y, pos.z)).block;
    return count;
}

static void test_a_larger_spread_gives_fewer_veins_and_seeds_add_up(void)
{
    g_autoptr(Site) site = site_new();
    add_layer(site, (StudioLayer){"rock", .height = -99, 0, 2});
    add_vein(site, "rock", 0.3f, -99, 99);
    add_ore(site, "ore", -2, 0.9999999f);
    const int small = count_borders(site);
    g_autoptr(StudioWorld) first = studio_world_copy(site->scene->world);
    site->geology.seed += 3;
    generate(site);
    g_assert_false(studio_world_equal(first, site->scene->world));
    site->geology.veins[0].seed -= 3;
    generate(site);
    g_assert_true(studio_world_equal(first, site->scene->world));
    site->geology.veins[0].spread.x *= 4;
    g_assert_cmpint(count_borders(site), <, small / 2);
}

static void test_the_highest_threshold_wins_then_the_smallest_chance(void)
{
    g_autoptr(Site) site = site_new();
    add_layer(site, (StudioLayer){"rock", .height = -99, 0, 2});
    add_vein(site, "rock", -2, -99, 99);
    add_ore(site, "common", -2, 0.5f);
    add_ore(site, "rare", -2, 0.2f);
    g_assert_cmpfloat_with_epsilon(share_of(site, "rare"), 0.2, 0.005);
    g_assert_cmpfloat_with_epsilon(share_of(site, "common"), 0.8 * 0.5, 0.005);
    add_ore(site, "core", 0, 1);
    const double core = share_of(site, "core");
    g_assert_cmpfloat_with_epsilon(core, 0.5, 0.04);
    g_assert_cmpfloat_with_epsilon(share_of(site, "rare"), 0.2 * (1 - core), 0.005);
}

static void test_unknown_and_repeated_names_are_refused(void)
{
    g_autoptr(Site) site = site_new();
    g_autoptr(GError) error = NULL;
    const StudioPalette *palette = &site->scene->palette;
    add_layer(site, (StudioLayer){"rock", .limit = 2});
    studio_geology_add_layer(&site->geology, palette, &(StudioLayer){"rock", 1}, &error);
    assert_error_says(&error, "rock is used twice");
    studio_geology_add_layer(&site->geology, palette, &(StudioLayer){"other", 9}, &error);
    assert_error_says(&error, "“rock” must name a block");
    studio_geology_add_vein(&site->geology, palette, &(StudioVein){"v", {{1, 1, 1}}},
                            (const char *[]){"rock", "shale", NULL}, &error);
    assert_error_says(&error, "no layer called “shale”");
    studio_geology_add_ore(&site->geology, palette, &(StudioOre){1}, "v", &error);
    assert_error_says(&error, "no vein called “v”");
}

static void test_removing_and_swapping_keep_what_names_what(void)
{
    g_autoptr(Site) site = site_new();
    StudioGeology *geology = &site->geology;
    *geology = studio_geology_default(&site->scene->palette, false);
    studio_geology_swap(geology, STUDIO_GEOLOGY_LAYER, 0, 1);
    g_assert_cmpfloat(geology->layers[0].height, >, geology->layers[1].height);
    g_assert_cmpstr(geology->layers[g_bit_nth_lsf(geology->veins[0].layers, -1)].name, ==,
                    "mudstone");
    studio_geology_remove(geology, STUDIO_GEOLOGY_LAYER, 0);
    g_assert_cmphex(geology->veins[1].layers, ==, 1);
    studio_geology_remove(geology, STUDIO_GEOLOGY_VEIN, 0);
    g_assert_cmpstr(geology->veins[geology->ores[0].vein].name, ==, "coal");
    g_assert_cmpint(geology->ores[0].block, ==, block(site, "default:stone_with_coal"));
}

static void test_a_region_is_the_same_in_any_pieces_order_and_threads(void)
{
    g_autoptr(StudioScene) scene = studio_preset_load("cave");
    scene->geology->seed = support_random(0, 9999);
    const StudioBox bounds = scene->world->bounds;
    studio_generate(scene->geology, scene->world, bounds, 1, NULL, NULL);

    /* Another origin puts the chunks' borders elsewhere too. */
    g_autoptr(StudioWorld) pieced =
        studio_world_new(studio_box_grow(bounds, support_random(1, 15)), NULL);
    const StudioPos cut =
        POS(support_random(-20, 20), support_random(-5, 15), support_random(-20, 20));
    const int first = support_random(0, 7);
    for (int i = 0; i < 8; i++) {
        StudioBox piece = bounds;
        for (int axis = 0; axis < 3; axis++) {
            if ((first + 3 * i) >> axis & 1)
                piece.min.raw[axis] = cut.raw[axis] + 1;
            else
                piece.max.raw[axis] = cut.raw[axis];
        }
        studio_generate(scene->geology, pieced, piece, i + 1, NULL, NULL);
    }
    STUDIO_BOX_FOR_EACH (pos, bounds)
        g_assert_true(
            studio_cell_equal(studio_world_get(pieced, pos), studio_world_get(scene->world, pos)));
}

static const char *seen_at(const StudioScene *scene, float right, float up)
{
    const StudioCamera camera = studio_scene_get_camera(scene);
    const StudioRay ray = studio_camera_ray(&camera, 1.6f, right, up);
    StudioRayHit hit;
    g_assert_true(studio_scene_pick(scene, scene->world->bounds, &ray, &hit));
    return studio_scene_block_at(scene, hit.cell)->name;
}

static void test_every_seed_gives_a_sealed_cave_with_lava_and_portal_in_view(void)
{
    g_autoptr(StudioScene) scene = studio_preset_load("cave");
    const int first = support_random(-9999, 9999);
    for (int seed = first; seed < first + (g_test_thorough() ? 1000 : 12); seed++) {
        g_test_message("seed %d", seed);
        g_assert_true(studio_scene_reseed(scene, seed, NULL, NULL));
        const StudioBox head =
            studio_box_around(studio_pos_at(studio_scene_get_camera(scene).eye), 1);
        STUDIO_BOX_FOR_EACH (pos, head)
            g_assert_null(studio_scene_block_at(scene, pos)->name);
        int lava = 0;
        int portal = 0;
        const StudioBox picture = {POS(-20, -20, 0), POS(20, 20, 0)};
        STUDIO_BOX_FOR_EACH (at, picture) {
            const char *name = seen_at(scene, (float)at.x / 20, (float)at.y / 20);
            lava += g_str_equal(name, "default:lava");
            portal += g_str_equal(name, "mcl_portals:portal");
        }
        g_assert_cmpint(lava, >, 80);
        g_assert_cmpint(portal, >, 3);
        g_assert_cmpint(support_count(scene, "default:torch"), >, 0);
        int falling = 0;
        STUDIO_BOX_FOR_EACH (pos, scene->world->bounds) {
            falling += studio_cell_is_falling(studio_world_get(scene->world, pos));
            if (!studio_box_contains(studio_box_grow(scene->world->bounds, -1), pos))
                g_assert_true(studio_block_is_opaque_cube(studio_scene_block_at(scene, pos)));
        }
        g_assert_cmpint(falling, >=, 10);
    }
}

static void test_changing_the_rock_keeps_edits_and_a_file_keeps_the_generator(void)
{
    g_autoptr(StudioScene) scene = studio_preset_load("cave");
    support_put(scene, "glass", POS(0, 20, 0));
    StudioGeology geology = *scene->geology;
    geology.layers[0].rock = geology.layers[7].rock;
    g_assert_true(studio_scene_generate(scene, &geology, NULL, NULL));
    g_assert_cmpint(support_count(scene, "scoria:mudstone"), ==, 0);
    g_assert_cmpint(support_count(scene, "default:glass"), ==, 1);

    g_assert_true(studio_scene_save(scene, NULL, support_path("a.scene.json"), NULL));
    g_autoptr(StudioContents) contents = studio_contents_load(support_path("a.scene.json"), NULL);
    g_assert_true(studio_geology_equal(contents->scene->geology, &geology));
}

static void test_slice_prints_a_layer_that_a_file_only_describes(void)
{
    static const char scene[] =
        "{'format':'scoria-scene','version':1,'min':[0,0,0],'max':[2,1,1],"
        "'blocks':[{'id':1,'name':'my:shale'},{'id':2,'name':'my:silver'}],'generator':{"
        "'layers':[{'name':'top','rock':'my:shale','height':-50}],"
        "'veins':[{'name':'lode','layers':['%s'],'threshold':-2,'hmin':1}],"
        "'ores':[{'vein':'lode','block':'my:silver'}]}}";
    g_autofree char *good = g_strdelimit(g_strdup_printf(scene, "top"), "'", '"');
    g_auto(SupportRun) run =
        CLI("slice", "--scene", support_write_text("a.json", good), "--y", "1");
    assert_contains(run.out, "\n\nsss\nsss\n\ns my:silver\n");
    support_assert_refused(CLI("slice", "--scene", support_path("a.json"), "--y", "2"), 2,
                           "from 0 to 1");
    g_autofree char *bad = g_strdelimit(g_strdup_printf(scene, "deep"), "'", '"');
    support_assert_refused(CLI("slice", "--scene", support_write_text("b.json", bad), "--y", "1"),
                           1, "veins[0]: There is no layer called “deep”");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_cell_belongs_to_the_highest_set_present_layer_that_reaches_it);
    ADD_TEST(a_threshold_of_2_is_never_1_rare_and_0_half);
    ADD_TEST(a_vein_keeps_to_its_layers_and_heights);
    ADD_TEST(a_larger_spread_gives_fewer_veins_and_seeds_add_up);
    ADD_TEST(the_highest_threshold_wins_then_the_smallest_chance);
    ADD_TEST(unknown_and_repeated_names_are_refused);
    ADD_TEST(removing_and_swapping_keep_what_names_what);
    ADD_TEST(a_region_is_the_same_in_any_pieces_order_and_threads);
    ADD_TEST(every_seed_gives_a_sealed_cave_with_lava_and_portal_in_view);
    ADD_TEST(changing_the_rock_keeps_edits_and_a_file_keeps_the_generator);
    ADD_TEST(slice_prints_a_layer_that_a_file_only_describes);
    return g_test_run();
}
