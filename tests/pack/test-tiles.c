/* Nodes' tiles and models, from a pack over a game. */
#include "support/support.h"

#include <glib/gstdio.h>

#define LAVA "default_lava_source_animated.png"
#define FLOWING "default_lava_flowing_animated.png"

enum {
    GAME_RGB = 0x102030,
    PACK_RGB = 0x405060,
    OWN_RGB = 0x708090,
};

static const char triangle[] = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

static const char *write_game(void)
{
    support_write_text("game/game.conf", "title = Trial\n");
    STUDIO_EACH (char, name,
                 STUDIO_LIST(char, "a.png", "b.png", "default_stone.png", LAVA, FLOWING)) {
        g_autofree char *path = g_strconcat("game/mods/m/textures/", name, NULL);
        support_write_tile(path, GAME_RGB);
    }
    support_write_text("game/mods/m/models/m.obj", triangle);
    return support_path("game");
}

static StudioMaterial *open_sources(const StudioSources *sources)
{
    g_autoptr(StudioLibrary) library = studio_library_open(sources, NULL);
    StudioMaterial *material = studio_material_new();
    studio_material_use_library(material, library);
    return material;
}

/* Both are in the scratch folder, or NULL. */
static StudioMaterial *open_layers(const char *pack, const char *game)
{
    g_autoptr(StudioSources) sources = studio_sources_new(pack ? support_path(pack) : NULL, NULL);
    studio_sources_set_game_folder(sources, game ? support_path(game) : NULL);
    return open_sources(sources);
}

static StudioMaterial *reopen(const StudioMaterial *earlier)
{
    StudioLibrary *old = studio_material_get_library(earlier);
    g_autoptr(StudioLibrary) library = studio_library_open(old->sources, old);
    StudioMaterial *material = studio_material_copy(earlier);
    studio_material_use_library(material, library);
    return material;
}

static StudioTileArt get(const StudioMaterial *material, const char *string)
{
    return studio_textures_get_tile(&material->textures, &(StudioNodeTile){.image = string}, NULL);
}

static void assert_color(const StudioMaterial *material, const char *string, uint32_t rgb)
{
    const StudioTileArt art = get(material, string);
    g_assert_false(art.is_stand_in);
    g_assert_cmphex(support_rgb_at(art.artwork->strip, 0, 0), ==, rgb);
}

static char *list_problems(const StudioMaterial *material, StudioProblemKind kind)
{
    g_auto(GStrv) list =
        studio_problems_list(studio_material_get_library(material)->problems, kind);
    return g_strjoinv("\n", list);
}

static bool has_changed(const StudioMaterial *material)
{
    return studio_watch_poll(studio_material_get_library(material)->watch, true) != 0;
}

static void test_the_pack_lies_over_the_game(void)
{
    write_game();
    support_write_tile("pack/deep/down/a.png", PACK_RGB);
    support_write_tile("pack/_off/b.png", PACK_RGB);
    support_write_tile("pack/" LAVA, PACK_RGB);
    g_autoptr(StudioMaterial) material = open_layers("pack", "game");
    assert_color(material, "a.png", PACK_RGB);
    assert_color(material, "b.png", GAME_RGB);
    assert_color(material, "b.png^[mask:a.png", GAME_RGB & PACK_RGB);
    assert_color(material, LAVA, PACK_RGB);
    assert_color(material, FLOWING, GAME_RGB);
    assert_color(material, "blank.png^[noalpha^[colorize:#b8bab9", 0xb8bab9);
    g_assert_false(studio_textures_is_from_game(&material->textures, &studio_lava_role));
    g_assert_true(studio_textures_is_from_game(&material->textures, &studio_lava_flowing_role));
    g_assert_cmphex(
        support_rgb_at(studio_material_get_artwork(material, &studio_lava_flowing_role)->strip, 0,
                       0),
        ==, GAME_RGB);
}

static void test_the_game_picks_the_profile_and_the_names(void)
{
    write_game();
    support_write_tile("game/textures/mcl_core_lava_source_animation.png", GAME_RGB);
    support_write_tile("pack/" LAVA, OWN_RGB);
    support_write_tile("pack/mcl_core_lava_source_animation.png", PACK_RGB);
    support_write_text("pack/texture_pack.conf", "supported_games = minetest_game\n");
    g_autoptr(StudioMaterial) alone = open_layers("pack", NULL);
    g_autoptr(StudioMaterial) over = open_layers("pack", "game");
    g_assert_cmpint(studio_material_get_int(alone, &studio_game_profile), ==,
                    STUDIO_PROFILE_MINETEST_GAME);
    g_assert_cmpint(studio_material_get_int(over, &studio_game_profile), ==,
                    STUDIO_PROFILE_VOXELIBRE);
    g_assert_cmphex(
        support_rgb_at(studio_material_get_artwork(over, &studio_lava_role)->strip, 0, 0), ==,
        PACK_RGB);
}

static void test_the_artists_own_art_beats_the_games(void)
{
    g_autoptr(StudioSources) sources = studio_sources_new(NULL, NULL);
    studio_sources_set_game_folder(sources, write_game());
    g_autoptr(StudioLibrary) library = studio_library_open(sources, NULL);
    g_autoptr(StudioMaterial) held = studio_material_new();
    for (uint32_t rgb = OWN_RGB; rgb < OWN_RGB + 2; rgb++) {
        g_autoptr(StudioImage) own = studio_image_new_filled(4, 8, rgb);
        support_set_image(held, &studio_lava_role, own);
        studio_material_use_library_afresh(held, library);
        assert_color(held, LAVA, rgb);
        assert_color(held, FLOWING, rgb);
        assert_color(held, "a.png^(" LAVA "^[verticalframe:2:1)", rgb);
        g_assert_cmpint(get(held, LAVA).artwork->frame_count, ==, 2);
        g_assert_null(studio_material_get_artwork(held, &studio_lava_flowing_role));
    }

    studio_sources_set(sources, "stone", STUDIO_ORIGIN_FILE,
                       support_write_tile("own.png", OWN_RGB));
    g_autoptr(StudioMaterial) chosen = open_sources(sources);
    assert_color(chosen, "default_stone.png^[transformFX", OWN_RGB);
    assert_color(chosen, LAVA, GAME_RGB);
}

static void test_minecraft_packs_serve_their_blocks(void)
{
    write_game();
    support_write_text("java/pack.mcmeta", "{\"pack\": {\"pack_format\": 15}}");
    support_write_tile("java/assets/minecraft/textures/block/stone.png", PACK_RGB);
    support_write_text("bedrock/textures/flipbook_textures.json", "[]");
    support_write_tile("bedrock/textures/blocks/stone.png", PACK_RGB);
    STUDIO_EACH (char, pack, STUDIO_LIST(char, "java", "bedrock")) {
        g_autoptr(StudioMaterial) material = open_layers(pack, "game");
        assert_color(material, "default_stone.png", PACK_RGB);
        assert_color(material, "default_stone.png^[mask:a.png", PACK_RGB & GAME_RGB);
        assert_color(material, LAVA, GAME_RGB);
    }
}

static void test_what_is_missing_gets_a_stand_in(void)
{
    support_write_tile("pack/a.png", PACK_RGB);
    support_write_text("pack/models/m.obj", triangle);
    g_autoptr(StudioMaterial) material = open_layers("pack", NULL);
    StudioArtwork *own = studio_material_get_artwork(material, &studio_lava_role);
    const StudioTileArt kept =
        studio_textures_get_tile(&material->textures, &(StudioNodeTile){.image = "z.png"}, own);
    g_assert_true(kept.artwork == own && !kept.is_stand_in);
    for (int i = 0; i < 2; i++) {
        const StudioTileArt art = get(material, "c.png^a.png^b.png");
        g_assert_true(art.is_stand_in && art.artwork == studio_stand_in_art());
        g_assert_null(studio_textures_get_model(&material->textures, "m.obj"));
    }
    g_autofree char *missing = list_problems(material, STUDIO_PROBLEM_MISSING);
    g_autofree char *broken = list_problems(material, STUDIO_PROBLEM_BROKEN);
    g_assert_cmpstr(missing, ==, "b.png\nc.png\nm.obj");
    g_assert_cmpstr(broken, ==, "");
}

static void test_what_is_broken_gets_one_message(void)
{
    write_game();
    support_write_text("game/mods/m/textures/b.png", "no image");
    support_write_text("game/mods/m/models/m.obj", "f 1 2 3\n");
    g_autoptr(StudioMaterial) material = open_layers(NULL, "game");
    for (int i = 0; i < 2; i++) {
        g_assert_true(get(material, "a.png^[sparkle").is_stand_in);
        g_assert_true(get(material, "a.png^b.png").is_stand_in);
        g_assert_true(get(material, "b.png").is_stand_in);
        g_assert_null(studio_textures_get_model(&material->textures, "m.obj"));
    }
    assert_color(material, "a.png", GAME_RGB);
    g_autofree char *broken = list_problems(material, STUDIO_PROBLEM_BROKEN);
    g_auto(GStrv) lines = g_strsplit(broken, "\n", -1);
    g_assert_cmpint(g_strv_length(lines), ==, 3);
    assert_contains(lines[0], "“a.png^[sparkle”");
    assert_contains(lines[1], "mods/m/models/m.obj: ");
    assert_contains(lines[2], "mods/m/textures/b.png: ");
    g_autofree char *missing = list_problems(material, STUDIO_PROBLEM_MISSING);
    g_assert_cmpstr(missing, ==, "");
}

static void test_frames_follow_the_node(void)
{
    g_autoptr(StudioImage) image = studio_image_new(8, 4);
    for (size_t i = 0; i < studio_image_area(image); i++)
        image->pixels[i] = studio_pixel_from_rgb((uint32_t)i);
    support_write_png("pack/wide.png", image);
    g_autoptr(StudioMaterial) material = open_layers("pack", NULL);
    static const struct {
        StudioTileAnimation animation;
        int count, width, height;
        uint32_t last_corner;
    } cases[] = {
        {{STUDIO_TILE_STILL}, .count = 1, .width = 8, .height = 4, .last_corner = 0},
        {{STUDIO_TILE_VERTICAL_FRAMES, 16, 16}, .count = 1, .width = 8, .height = 4},
        {{STUDIO_TILE_VERTICAL_FRAMES, 32, 8},
         .count = 2,
         .width = 8,
         .height = 2,
         .last_corner = 16},
        {{STUDIO_TILE_VERTICAL_FRAMES, 8, 3}, .count = 1, .width = 8, .height = 3},
        {{STUDIO_TILE_SHEET, 3, 2}, .count = 6, .width = 2, .height = 2, .last_corner = 20},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const StudioNodeTile tile = {.image = "wide.png", .animation = cases[i].animation};
        const StudioArtwork *art =
            studio_textures_get_tile(&material->textures, &tile, NULL).artwork;
        g_assert_cmpint(art->frame_count, ==, cases[i].count);
        g_autoptr(StudioImage) last = studio_artwork_copy_frame(art, art->frame_count - 1);
        g_assert_cmpint(last->width, ==, cases[i].width);
        g_assert_cmpint(last->height, ==, cases[i].height);
        g_assert_cmphex(support_rgb_at(last, last->width - 1, 1), ==,
                        cases[i].last_corner + 8 + (uint32_t)last->width - 1);
    }
}

static void test_a_reload_composes_only_what_changed(void)
{
    write_game();
    support_write_tile("pack/a.png", PACK_RGB);
    g_autoptr(StudioMaterial) before = open_layers("pack", "game");
    const StudioArtwork *kept = get(before, "b.png^[brighten").artwork;
    const StudioModel *model = studio_textures_get_model(&before->textures, "m.obj");
    assert_color(before, "b.png^a.png", PACK_RGB);
    g_assert_true(get(before, "c.png").is_stand_in);
    g_assert_false(has_changed(before));

    support_write_tile("pack/a.png", OWN_RGB);
    support_write_tile("game/mods/m/textures/c.png", GAME_RGB);
    g_assert_true(has_changed(before));
    g_autoptr(StudioMaterial) after = reopen(before);
    g_assert_true(get(after, "b.png^[brighten").artwork == kept);
    g_assert_true(studio_textures_get_model(&after->textures, "m.obj") == model);
    assert_color(after, "b.png^a.png", OWN_RGB);
    assert_color(after, "c.png", GAME_RGB);
    assert_color(before, "b.png^a.png", PACK_RGB);
    after->textures.as_first_opened = true;
    assert_color(after, "b.png^a.png", PACK_RGB);

    g_autofree char *two = g_strconcat(triangle, "f 3 2 1\n", NULL);
    support_write_text("game/mods/m/models/m.obj", two);
    g_assert_true(has_changed(after));
    g_unlink(support_path("pack/a.png"));
    g_autoptr(StudioMaterial) last = reopen(after);
    g_assert_cmpint(studio_textures_get_model(&last->textures, "m.obj")->count, ==, 2);
    assert_color(last, "b.png^a.png", GAME_RGB);
}

static void test_a_game_as_the_pack_gives_its_models(void)
{
    STUDIO_EACH (char, path, STUDIO_LIST(char, write_game(), support_zip(write_game(), true))) {
        g_autoptr(StudioSources) sources = studio_sources_new(path, NULL);
        g_autoptr(StudioMaterial) material = open_sources(sources);
        g_assert_cmpint(studio_textures_get_model(&material->textures, "m.obj")->count, ==, 1);
    }
}

static const StudioNode *find_node(const char *name)
{
    return studio_node_table_find(studio_node_table_builtin("minetest_game"), name);
}

static void test_a_large_pack_is_read_only_where_it_is_used(void)
{
    g_autoptr(StudioImage) large = studio_image_new_filled(512, 512, PACK_RGB);
    g_autoptr(GBytes) png = studio_png_encode(large);
    static const char *const names[] = {"pack/default_grass.png",      "pack/default_dirt.png",
                                        "pack/default_grass_side.png", "pack/default_tree.png",
                                        "pack/default_cobble.png",     NULL};
    STUDIO_EACH (char, name, names)
        support_write(name, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_autoptr(StudioMaterial) material = open_layers("pack", NULL);
    const StudioNode *node = find_node("default:dirt_with_grass");
    const StudioWatch *watch = studio_material_get_library(material)->watch;
    g_assert_false(studio_watch_has(watch, support_path(names[0])));
    studio_textures_read_tiles(&material->textures, STUDIO_LIST(StudioNode, node));
    for (int side = 0; side < STUDIO_NODE_SIDES; side++) {
        /* Each file that is read is watched. */
        for (int i = 0; names[i]; i++)
            g_assert_cmpint(studio_watch_has(watch, support_path(names[i])), ==, i < 3);
        assert_color(material, node->tiles[side].image, PACK_RGB);
    }
}

static char *list_tiles(const StudioNodeTile *tiles)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; i < STUDIO_NODE_SIDES; i++)
        g_string_append_printf(list, "%s ", tiles[i].image ? tiles[i].image : "-");
    return g_string_free(list, FALSE);
}

static void test_overrides(void)
{
    write_game();
    support_write_text("game/textures/override.txt",
                       "default:stone * G\ndefault:dirt sides,align_world=4 S\n");
    support_write_text("pack/override.txt", "#default:cobble all no\n"
                                            "default:stone top,right T\r\n"
                                            "mapgen_stone front,special2 F\n"
                                            "default:stone inventory,wield,elsewhere no\n"
                                            "default:dirt bottom,back a.png^[invert:r\n"
                                            "default:dirt left L\n"
                                            "default:dirt top\n");
    g_autoptr(StudioMaterial) material = open_layers("pack", "game");
    const StudioTextures *textures = &material->textures;
    const StudioNode *stone = studio_textures_override_node(textures, find_node("default:stone"));
    g_autofree char *faces = list_tiles(stone->tiles);
    g_autofree char *specials = list_tiles(stone->special_tiles);
    g_assert_cmpstr(faces, ==, "T G T G G F ");
    g_assert_cmpstr(specials, ==, "- F - - - - ");
    g_assert_true(studio_textures_override_node(textures, find_node("default:stone")) == stone);

    const StudioNode *dirt = studio_textures_override_node(textures, find_node("default:dirt"));
    g_autofree char *dirt_faces = list_tiles(dirt->tiles);
    g_assert_cmpstr(dirt_faces, ==, "default_dirt.png a.png^[invert:r S L a.png^[invert:r S ");
    g_assert_true(dirt->tiles[STUDIO_NODE_LEFT].world_aligned);
    g_assert_cmpint(dirt->tiles[STUDIO_NODE_LEFT].scale, ==, 4);
    g_assert_false(dirt->tiles[STUDIO_NODE_BOTTOM].world_aligned);
    assert_color(material, dirt->tiles[STUDIO_NODE_BOTTOM].image, GAME_RGB ^ 0xff0000);
    const StudioNode *cobble = find_node("default:cobble");
    g_assert_true(studio_textures_override_node(textures, cobble) == cobble);
}

static void test_the_node_file_is_watched_and_outlasts_a_bad_save(void)
{
    g_autoptr(StudioSources) sources = studio_sources_new(NULL, NULL);
    studio_sources_set_node_file(
        sources,
        support_write_text("nodes.json", "{\"nodes\": {\"my:rock\": {\"tiles\": [\"a.png\"]}}}"));
    g_autoptr(StudioMaterial) material = open_sources(sources);
    StudioNodeTable *table = studio_textures_node_table(&material->textures);
    g_assert_cmpstr(studio_node_table_find(table, "my:rock")->tiles[0].image, ==, "a.png");

    support_write_text("nodes.json", "{\"nodes\": {");
    g_assert_true(has_changed(material));
    g_autoptr(StudioMaterial) stale = reopen(material);
    g_assert_true(studio_textures_node_table(&stale->textures) == table);
    g_autoptr(GError) error = NULL;
    g_assert_false(studio_textures_check(&stale->textures, &error));
    assert_error_says(&error, "nodes.json: ");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(the_pack_lies_over_the_game);
    ADD_TEST(the_game_picks_the_profile_and_the_names);
    ADD_TEST(the_artists_own_art_beats_the_games);
    ADD_TEST(minecraft_packs_serve_their_blocks);
    ADD_TEST(what_is_missing_gets_a_stand_in);
    ADD_TEST(what_is_broken_gets_one_message);
    ADD_TEST(frames_follow_the_node);
    ADD_TEST(a_reload_composes_only_what_changed);
    ADD_TEST(a_game_as_the_pack_gives_its_models);
    ADD_TEST(a_large_pack_is_read_only_where_it_is_used);
    ADD_TEST(overrides);
    ADD_TEST(the_node_file_is_watched_and_outlasts_a_bad_save);
    return g_test_run();
}
