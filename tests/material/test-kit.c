#include "support/support.h"

#include <glib/gstdio.h>

#define LAVA "default_lava_source_animated.png"

/* Fails unless the watch has seen a change. */
static void reload(StudioKit **kit)
{
    g_assert_cmpuint(studio_watch_poll((*kit)->watch, true), !=, 0);
    g_autoptr(StudioKit) earlier = *kit;
    *kit = studio_kit_load(&earlier->recipe, earlier);
    g_assert_cmpuint(studio_watch_poll((*kit)->watch, true), ==, 0);
}

static uint32_t color_of(const StudioArtwork *artwork)
{
    return support_rgb_at(artwork->strip, 0, 0);
}

static void test_a_slow_save_keeps_the_last_good_image_until_it_is_whole(void)
{
    const char *path = support_write_tile("lava.png", 0x110000);
    g_autoptr(StudioKit) kit =
        studio_kit_load(&(StudioRecipe){.origins = {{STUDIO_ORIGIN_FILE, path}}}, NULL);
    g_autoptr(StudioImage) strip = support_strip(16, (const uint32_t[]){0x220000, 0}, 2);
    g_autoptr(GBytes) png = studio_png_encode(strip);
    gsize size;
    const char *data = g_bytes_get_data(png, &size);
    for (gsize written = 0; written < size; written += (gsize)support_random(1, 30)) {
        support_write("lava.png", data, written);
        reload(&kit);
        g_assert_nonnull(kit->slots[0].problem);
        g_assert_cmphex(color_of(kit->slots[0].artwork), ==, 0x110000);
    }
    g_assert_cmpint(g_remove(path), ==, 0);
    reload(&kit);
    assert_contains(kit->slots[0].problem, "No such file");

    support_write("lava.png", data, size);
    reload(&kit);
    g_assert_null(kit->slots[0].problem);
    g_assert_cmpint(kit->slots[0].artwork->frame_count, ==, 2);
    g_assert_cmphex(color_of(kit->slots[0].first), ==, 0x110000);

    support_write_text("lava.png.mcmeta", "{\"animation\": {}}");
    reload(&kit);
    g_assert_nonnull(kit->slots[0].artwork->animation);
}

static void test_files_that_come_and_go_in_a_pack_are_followed(void)
{
    support_write_tile("pack/deep/er/" LAVA, 0x110000);
    support_write_tile("pack/default_stone.png", 0x777777);
    g_autoptr(StudioKit) kit = studio_kit_load(&(StudioRecipe){support_path("pack")}, NULL);
    const int stone = studio_catalog_find_slot("default:stone");
    const StudioArtwork *untouched = kit->slots[stone].artwork;

    const char *nearer = support_write_tile("pack/deep/" LAVA, 0x220000);
    reload(&kit);
    g_assert_cmphex(color_of(kit->slots[0].artwork), ==, 0x220000);
    g_assert_true(kit->slots[stone].artwork == untouched);

    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_kit_apply(kit, NULL, material);
    g_assert_false(studio_material_is_builtin(material, STUDIO_ROLE_LAVA));
    g_autoptr(StudioKit) before = studio_kit_ref(kit);
    g_assert_cmpint(g_remove(nearer) | g_remove(support_path("pack/deep/er/" LAVA)), ==, 0);
    reload(&kit);
    studio_kit_apply(kit, before, material);
    g_assert_true(studio_material_is_builtin(material, STUDIO_ROLE_LAVA));
}

static void test_a_zip_that_is_being_rewritten_keeps_its_images(void)
{
    support_write_tile("pack/" LAVA, 0x110000);
    const char *zip = support_zip(support_path("pack"), false);
    g_autoptr(StudioKit) kit = studio_kit_load(&(StudioRecipe){zip}, NULL);
    support_write_text("pack.zip", "PK");
    reload(&kit);
    g_assert_nonnull(kit->problem);
    g_assert_cmphex(color_of(kit->slots[0].artwork), ==, 0x110000);

    support_write_tile("pack/" LAVA, 0x220000);
    support_zip(support_path("pack"), false);
    reload(&kit);
    g_assert_true(studio_kit_check(kit, NULL));
    g_assert_cmphex(color_of(kit->slots[0].artwork), ==, 0x220000);
}

static void test_a_pack_picks_the_profile_unless_one_is_set_and_the_material_keeps_it(void)
{
    support_write_tile("pack/mcl_core_lava_source_animation.png", 0x110000);
    g_autoptr(StudioKit) kit = studio_kit_load(&(StudioRecipe){support_path("pack")}, NULL);
    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_kit_apply(kit, NULL, material);
    g_assert_true(studio_material_save(material, support_path("a.json"), NULL));
    g_autoptr(StudioMaterial) reopened = studio_material_load(support_path("a.json"), NULL);
    g_assert_cmpint(studio_material_get_int(reopened, STUDIO_LAVA_LIGHT_LEVEL), ==, 14);
    g_assert_false(studio_material_is_set(reopened, STUDIO_GAME_PROFILE));

    support_set(reopened, "game.profile=minetest_game");
    studio_kit_apply(kit, NULL, reopened);
    g_assert_cmpint(studio_material_get_int(reopened, STUDIO_LAVA_LIGHT_LEVEL), ==, 13);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_slow_save_keeps_the_last_good_image_until_it_is_whole);
    ADD_TEST(files_that_come_and_go_in_a_pack_are_followed);
    ADD_TEST(a_zip_that_is_being_rewritten_keeps_its_images);
    ADD_TEST(a_pack_picks_the_profile_unless_one_is_set_and_the_material_keeps_it);
    return g_test_run();
}
