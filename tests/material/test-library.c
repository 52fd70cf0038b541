#include "support/support.h"

#include <glib/gstdio.h>

#define LAVA "default_lava_source_animated.png"

/* Fails unless the watch has seen a change. */
static void reload(StudioLibrary **library)
{
    g_assert_cmpuint(studio_watch_poll((*library)->watch, true), !=, 0);
    g_autoptr(StudioLibrary) earlier = *library;
    *library = studio_library_open(earlier->sources, earlier);
    g_assert_cmpuint(studio_watch_poll((*library)->watch, true), ==, 0);
}

static uint32_t color_of(const StudioArtwork *artwork)
{
    return support_rgb_at(artwork->strip, 0, 0);
}

static void test_a_slow_save_keeps_the_last_good_image_until_it_is_whole(void)
{
    const char *path = support_write_tile("lava.png", 0x110000);
    g_autoptr(StudioLibrary) library = support_open_strip(path);
    g_autoptr(StudioImage) strip = support_strip(16, (const uint32_t[]){0x220000, 0}, 2);
    g_autoptr(GBytes) png = studio_png_encode(strip);
    gsize size;
    const char *data = g_bytes_get_data(png, &size);
    for (gsize written = 0; written < size; written += (gsize)support_random(1, 30)) {
        support_write("lava.png", data, written);
        reload(&library);
        g_assert_nonnull(studio_library_get(library, "lava")->problem);
        g_assert_cmphex(color_of(studio_library_get(library, "lava")->artwork), ==, 0x110000);
    }
    g_assert_cmpint(g_remove(path), ==, 0);
    reload(&library);
    assert_contains(studio_library_get(library, "lava")->problem, "No such file");

    support_write("lava.png", data, size);
    reload(&library);
    g_assert_null(studio_library_get(library, "lava")->problem);
    g_assert_cmpint(studio_library_get(library, "lava")->artwork->frame_count, ==, 2);
    g_assert_cmphex(color_of(studio_library_get(library, "lava")->first), ==, 0x110000);

    support_write_text("lava.png.mcmeta", "{\"animation\": {}}");
    reload(&library);
    g_assert_nonnull(studio_library_get(library, "lava")->artwork->animation);
}

static void test_files_that_come_and_go_in_a_pack_are_followed(void)
{
    support_write_tile("pack/deep/er/" LAVA, 0x110000);
    support_write_tile("pack/default_stone.png", 0x777777);
    g_autoptr(StudioLibrary) library = support_open_pack(support_path("pack"));
    g_assert_nonnull(studio_library_get(library, "lava")->artwork);
    const StudioArtwork *untouched = studio_library_get(library, "stone")->artwork;

    const char *nearer = support_write_tile("pack/deep/" LAVA, 0x220000);
    reload(&library);
    g_assert_cmphex(color_of(studio_library_get(library, "lava")->artwork), ==, 0x220000);
    g_assert_true(studio_library_get(library, "stone")->artwork == untouched);

    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_material_use_library(material, library);
    g_assert_false(studio_textures_is_builtin(&material->textures, &studio_lava_role));

    g_assert_cmpint(g_remove(nearer) | g_remove(support_path("pack/deep/er/" LAVA)), ==, 0);
    reload(&library);
    studio_material_use_library(material, library);
    g_assert_true(studio_textures_is_builtin(&material->textures, &studio_lava_role));
}

static void test_a_zip_that_is_being_rewritten_keeps_its_images(void)
{
    support_write_tile("pack/" LAVA, 0x110000);
    const char *zip = support_zip(support_path("pack"), false);
    g_autoptr(StudioLibrary) library = support_open_pack(zip);
    g_assert_nonnull(studio_library_get(library, "lava")->artwork);
    support_write_text("pack.zip", "PK");
    reload(&library);
    g_assert_nonnull(library->problem);
    g_assert_cmphex(color_of(studio_library_get(library, "lava")->artwork), ==, 0x110000);

    support_write_tile("pack/" LAVA, 0x220000);
    support_zip(support_path("pack"), false);
    reload(&library);
    g_assert_true(studio_textures_check(&(StudioTextures){.library = library}, NULL));
    g_assert_cmphex(color_of(studio_library_get(library, "lava")->artwork), ==, 0x220000);
}

static void test_a_pack_picks_the_profile_unless_one_is_set_and_the_material_keeps_it(void)
{
    support_write_tile("pack/mcl_core_lava_source_animation.png", 0x110000);
    g_autoptr(StudioLibrary) library = support_open_pack(support_path("pack"));
    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_material_use_library(material, library);
    g_assert_true(studio_material_save(material, support_path("a.json"), NULL));
    g_autoptr(StudioMaterial) reopened = studio_material_load(support_path("a.json"), NULL);
    g_assert_cmpint(studio_material_get_int(reopened, &studio_lava_light_level), ==, 14);
    g_assert_false(studio_material_is_set(reopened, &studio_game_profile));

    support_set(reopened, "game.profile=minetest_game");
    studio_material_use_library(reopened, library);
    g_assert_cmpint(studio_material_get_int(reopened, &studio_lava_light_level), ==, 13);
}

static void test_an_image_is_read_on_first_use_and_then_stays_the_same(void)
{
    const char *path = support_write_tile("pack/trees/default_apple.png", 0x110000);
    g_autoptr(StudioLibrary) library = support_open_pack(support_path("pack"));
    g_assert_false(studio_watch_has(library->watch, path));
    support_write_tile("pack/trees/default_apple.png", 0x220000);
    g_assert_cmphex(color_of(studio_library_get(library, "default_apple.png")->artwork), ==,
                    0x220000);
    g_assert_true(studio_watch_has(library->watch, path));

    support_write_tile("pack/trees/default_apple.png", 0x330000);
    g_assert_cmphex(color_of(studio_library_get(library, "default_apple.png")->artwork), ==,
                    0x220000);
    g_assert_false(studio_library_is_repainted(library));
    reload(&library);
    g_assert_cmphex(color_of(studio_library_get(library, "default_apple.png")->artwork), ==,
                    0x330000);
    g_assert_true(studio_library_is_repainted(library));
    g_assert_null(studio_library_get(library, "default_pear.png")->path);
}

static uint32_t lava_color(const StudioMaterial *material)
{
    return color_of(studio_material_get_artwork(material, &studio_lava_role));
}

static void test_a_lone_file_lies_over_the_pack_and_that_over_a_files_own_art(void)
{
    support_write_tile("pack/" LAVA, 0x220000);
    g_autoptr(StudioMaterial) material = studio_material_new();
    g_autoptr(StudioImage) own = studio_image_new_filled(16, 16, 0x110000);
    support_set_image(material, &studio_lava_role, own);
    support_set_image(material, &studio_nether_role, own);
    g_autoptr(StudioMaterial) snapshot = studio_material_copy(material);

    g_autoptr(StudioLibrary) pack = support_open_pack(support_path("pack"));
    studio_material_use_library(material, pack);
    g_assert_cmphex(lava_color(material), ==, 0x220000);
    g_assert_cmphex(color_of(studio_material_get_artwork(material, &studio_nether_role)), ==,
                    0x110000);
    g_assert_true(studio_textures_is_builtin(&material->textures, &studio_end_role));

    g_autoptr(StudioSources) sources = studio_sources_copy(pack->sources);
    studio_sources_set(sources, "lava", STUDIO_ORIGIN_FILE, support_write_tile("a.png", 0x330000));
    g_autoptr(StudioLibrary) both = studio_library_open(sources, pack);
    studio_material_use_library(material, both);
    g_assert_cmphex(lava_color(material), ==, 0x330000);
    g_assert_cmphex(lava_color(snapshot), ==, 0x110000);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_slow_save_keeps_the_last_good_image_until_it_is_whole);
    ADD_TEST(files_that_come_and_go_in_a_pack_are_followed);
    ADD_TEST(a_zip_that_is_being_rewritten_keeps_its_images);
    ADD_TEST(a_pack_picks_the_profile_unless_one_is_set_and_the_material_keeps_it);
    ADD_TEST(an_image_is_read_on_first_use_and_then_stays_the_same);
    ADD_TEST(a_lone_file_lies_over_the_pack_and_that_over_a_files_own_art);
    return g_test_run();
}
