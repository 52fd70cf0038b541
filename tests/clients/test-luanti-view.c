/* The Luanti client's pictures, against colours that were worked out by hand from its rules. */
#include "clients/luanti/luanti.h"
#include "support/nodes.h"

#define WHITE "'t:white': {'tiles': ['0.png']}"
#define SOURCE_OF(level)                                                                           \
    "'t:glow': {'drawtype': 'airlike', 'paramtype': 'light', 'sunlight_propagates': true,"         \
    "'light_source': " #level "}"
#define PANE(name, image)                                                                          \
    "'t:" name "': {'drawtype': 'glasslike', 'paramtype': 'light', 'sunlight_propagates': true,"   \
    "'use_texture_alpha': 'blend', 'tiles': ['" image "^[opacity:128']}"

enum {
    SIDE = 64,
    PATCH = 8, /* Wide enough for the dither to cancel out. */
};

static SupportNodes luanti_nodes(const char *definitions, const char *settings)
{
    const SupportNodes nodes = support_nodes(definitions);
    support_set(nodes.material, "view.client=luanti");
    support_set(nodes.material, settings);
    return nodes;
}

/* The face of the cell at the origin that has this normal fills the picture. */
static StudioFrame facing(const StudioScene *scene, const StudioMaterial *material, vec3s normal)
{
    return (StudioFrame){
        .scene = scene,
        .material = material,
        .camera = {.eye = glms_vec3_scale(normal, 3.4f), .fov = 50, .ortho_height = 1},
        .width = SIDE,
        .height = SIDE,
    };
}

static vec3s middle_of(const StudioFrame *frame)
{
    g_autoptr(StudioImage) picture = support_draw(frame);
    return support_mean_color(picture, (SIDE - PATCH) / 2, (SIDE - PATCH) / 2, PATCH, PATCH);
}

static vec3s face_color(const SupportNodes *nodes, float x, float y, float z)
{
    const StudioFrame frame = facing(nodes->scene, nodes->material, studio_vec3(x, y, z));
    return middle_of(&frame);
}

#define assert_color(color, red, green, blue)                                                      \
    G_STMT_START                                                                                   \
    {                                                                                              \
        const vec3s got = color;                                                                   \
        g_test_message("%g %g %g", (double)got.r, (double)got.g, (double)got.b);                   \
        g_assert_cmpfloat(glms_vec3_distance(got, studio_vec3(red, green, blue)), <, 0.9f);        \
    }                                                                                              \
    G_STMT_END

/* Under the sun, half the brightness is 127, and a side along x keeps 85 of that. */
static void test_faces_are_shaded_sunlight(void)
{
    g_auto(SupportNodes) nodes = luanti_nodes(WHITE, "view.time_of_day=0.5");
    support_nodes_put(&nodes, "t:white", POS(0, 0, 0), 0);
    assert_color(face_color(&nodes, 0, 1, 0), 254 * 0.96f, 254 * 0.96f, 255);
    assert_color(face_color(&nodes, 1, 0, 0), 170 * 0.96f, 170 * 0.96f, 170 * 1.058f);
    assert_color(face_color(&nodes, 0, 0, 1), 212 * 0.96f, 212 * 0.96f, 212 * 1.058f);

    /* At tick 5400 the sun has 517 thousandths of its strength. */
    support_set(nodes.material, "view.time_of_day=0.225");
    assert_color(face_color(&nodes, 0, 1, 0), 254 * 0.477f, 254 * 0.477f, 254 * 0.58466f);
}

/* At midnight the side has 170 × (0.135, 0.135, 0.2495), whose mean m is 0.11544 of 255. So blue
 * gains 0.021 − (0.2 m − 0.021) + 0.07 m, which is 6.88 of 255. */
static void test_dim_light_turns_blue(void)
{
    g_auto(SupportNodes) nodes = luanti_nodes(WHITE, "view.time_of_day=0");
    support_nodes_put(&nodes, "t:white", POS(0, 0, 0), 0);
    assert_color(face_color(&nodes, 1, 0, 0), 22.95f, 22.95f, 42.42f + 6.88f);
}

/* A cube beside one corner of a sunlit top leaves that corner three open cells: 217 and not 255.
 * The face is cut along the other diagonal, so its middle is as bright as the other corners. */
static void test_a_face_is_cut_between_the_corners_most_alike(void)
{
    for (int corner = 0; corner < 4; corner++) {
        g_auto(SupportNodes) nodes = luanti_nodes(WHITE, "view.time_of_day=0.5");
        const StudioBox ground = {POS(-1, 0, -1), POS(1, 0, 1)};
        STUDIO_BOX_FOR_EACH (pos, ground)
            support_nodes_put(&nodes, "t:white", pos, 0);
        support_nodes_put(&nodes, "t:white", POS(corner & 1 ? 1 : -1, 1, corner & 2 ? 1 : -1), 0);
        const StudioFrame frame = facing(nodes.scene, nodes.material, studio_vec3(0, 1, 0));
        g_autoptr(StudioImage) picture = support_draw(&frame);
        g_assert_cmpfloat(support_mean_color(picture, SIDE / 2 - 1, SIDE / 2 - 1, 2, 2).r, >, 242);
        int darkest = UINT8_MAX;
        for (size_t i = 0; i < studio_image_area(picture); i++)
            darkest = MIN(darkest, picture->pixels[i].r);
        g_assert_cmpfloat_with_epsilon(darkest, 216 * 0.96, 1.6);
    }
}

/* A glowing cell of level 10 gives the corners of the face below it 168, with no hue. */
static void test_a_closed_room_has_only_its_own_light(void)
{
    g_auto(SupportNodes) nodes = luanti_nodes(WHITE "," SOURCE_OF(10), "view.time_of_day=0.5");
    const StudioBox room = {POS(-1, 0, -1), POS(1, 4, 1)};
    STUDIO_BOX_FOR_EACH (pos, room)
        if (pos.x != 0 || pos.z != 0 || pos.y % 4 == 0)
            support_nodes_put(&nodes, "t:white", pos, 0);
    assert_color(face_color(&nodes, 0, 1, 0), 0, 0, 0);
    support_nodes_put(&nodes, "t:glow", POS(0, 1, 0), 0);
    assert_color(face_color(&nodes, 0, 1, 0), 168 * 1.04f, 168 * 1.04f, 168 * 1.04f);
}

static void test_blended_faces_are_drawn_from_far_to_near(void)
{
    g_auto(SupportNodes) nodes =
        luanti_nodes(PANE("red", "1.png") "," PANE("green", "2.png"), "view.time_of_day=0.5");
    support_nodes_put(&nodes, "t:red", POS(1, 0, 0), 0);
    support_nodes_put(&nodes, "t:green", POS(-1, 0, 0), 0);
    const float near = 170 * 0.96f * 128 / 255;
    const float far = near * 127 / 255;
    assert_color(face_color(&nodes, 1, 0, 0), near, far, 0);
    assert_color(face_color(&nodes, -1, 0, 0), far, near, 0);
}

static void test_clear_texels_are_cut_out(void)
{
    g_auto(SupportNodes) nodes = luanti_nodes(
        "'t:half': {'drawtype': 'allfaces', 'paramtype': 'light', 'tiles': ['half.png']}", "");
    support_nodes_put(&nodes, "t:half", POS(0, 0, 0), 0);
    const StudioFrame frame = facing(nodes.scene, nodes.material, studio_vec3(0, 0, 1));
    g_autoptr(StudioImage) picture = support_draw(&frame);
    g_assert_cmphex(support_rgb_at(picture, SIDE / 2, SIDE / 2 - 1), ==, 0);
    g_assert_cmpint(studio_image_get(picture, SIDE / 2, SIDE / 2).r, >, 180);
}

static void test_clay_and_the_light_channel_hide_the_art(void)
{
    g_auto(SupportNodes) nodes =
        luanti_nodes("'t:red': {'tiles': ['0.png'], 'color': 'red'}," PANE("green", "2.png"), "");
    support_nodes_put(&nodes, "t:red", POS(0, 0, 0), 0);
    support_set(nodes.material, "view.channel=light");
    assert_color(face_color(&nodes, 1, 0, 0), 170 * 0.96f, 170 * 0.96f, 170 * 1.058f);

    support_nodes_put(&nodes, "t:green", POS(2, 0, 0), 0);
    support_set(nodes.material, "view.channel=lit");
    g_assert_cmpfloat(face_color(&nodes, 1, 0, 0).g, >, 50);
    support_set(nodes.material, "view.clay=true");
    const float grey = 170.0f * (STUDIO_CLAY_COLOR & 0xff) / 255;
    assert_color(face_color(&nodes, 1, 0, 0), grey * 0.96f, grey * 0.96f, grey * 1.058f);
}

/* Minetest Game's loop lasts three seconds. Neither tuning nor Goanna's tier touches the art. */
static void test_lava_plays_every_frame_as_painted(void)
{
    uint32_t colors[12];
    for (uint32_t i = 0; i < G_N_ELEMENTS(colors); i++)
        colors[i] = 20 * i << 16 | 0x4010;
    g_autoptr(StudioImage) strip = support_strip(16, colors, G_N_ELEMENTS(colors));
    g_autoptr(StudioMaterial) material =
        support_material("view.client=luanti game.tier=lowest lava.emission=1");
    support_set_image(material, &studio_lava_role, strip);
    g_autoptr(StudioScene) scene = support_scene(POS(-1, -1, -1), POS(1, 1, 1));
    support_put(scene, "lava", POS(0, 0, 0));
    StudioFrame frame = facing(scene, material, studio_vec3(0, 1, 0));
    middle_of(&frame);
    const guint64 meshes = studio_renderer_get_work(support_renderer()).meshes;
    for (int i = 0; i < 15; i++) {
        frame.time = 0.25 * i + 0.1;
        assert_color(middle_of(&frame), 20 * (float)(i % 12), 0x40, 0x10);
    }
    g_assert_cmpuint(studio_renderer_get_work(support_renderer()).meshes, ==, meshes);
}

static void test_the_sky_follows_the_look_until_the_time_is_set(void)
{
    g_auto(SupportNodes) nodes = luanti_nodes(WHITE, "");
    StudioFrame frame = facing(nodes.scene, nodes.material, studio_vec3(0, -1, 0));
    frame.camera.ortho_height = 0;
    assert_color(middle_of(&frame), 0, 0, 0);
    support_set(nodes.material, "view.look=day");
    assert_color(middle_of(&frame), 0x61, 0xb5, 0xf5);
    support_set(nodes.material, "view.look=night");
    g_assert_cmpfloat(middle_of(&frame).b, <, 30);
    support_set(nodes.material, "view.time_of_day=0.5");
    assert_color(middle_of(&frame), 0x61, 0xb5, 0xf5);
}

static StudioImage *draw_afresh(const StudioFrame *frame, StudioRenderer *renderer)
{
    g_autoptr(StudioScene) other = support_scene(POS(0, 0, 0), POS(1, 1, 1));
    StudioFrame empty = *frame;
    empty.scene = other;
    studio_image_unref(studio_renderer_capture(renderer, &empty, NULL));
    return studio_renderer_capture(renderer, frame, NULL);
}

static void test_a_picture_does_not_depend_on_those_before_it(void)
{
    static const char *const changes[] = {
        "view.clay=true",     "view.clay=false",     "view.cutaway=top",   "view.cutaway=none",
        "lava.light_level=7", "lava.light_level=14", "view.time_of_day=0", "view.time_of_day=0.3"};
    g_autoptr(StudioScene) scene = support_random_scene();
    g_autoptr(StudioMaterial) material = support_material("view.client=luanti");
    support_renderer();
    g_autoptr(StudioRenderer) second = studio_renderer_new(NULL);
    StudioFrame frame = {.scene = scene, .material = material, .width = 160, .height = 100};
    frame.camera = studio_scene_get_camera(scene);
    for (int round = 0; round < 40; round++) {
        support_edit_at_random(scene);
        if (round % 3 == 0)
            support_set(material, changes[support_random(0, G_N_ELEMENTS(changes) - 1)]);
        frame.camera.eye.x += support_random_float(-2, 2);
        g_autoptr(StudioImage) kept = support_draw(&frame);
        g_autoptr(StudioImage) fresh = draw_afresh(&frame, second);
        g_assert_cmpint(support_count_changed(kept, fresh, 0), ==, 0);
    }
}

static void test_clients_take_turns_and_share_a_wipe(void)
{
    g_autoptr(StudioScene) scene = support_lake(8);
    g_autoptr(StudioMaterial) goanna = support_material("");
    g_autoptr(StudioMaterial) luanti = support_material("view.client=luanti");
    StudioFrame frame = {.scene = scene, .width = 160, .height = 100};
    frame.camera = studio_scene_get_camera(scene);
    g_autoptr(GPtrArray) pictures =
        g_ptr_array_new_with_free_func((GDestroyNotify)studio_image_unref);
    for (int turn = 0; turn < 4; turn++) {
        frame.material = turn % 2 ? luanti : goanna;
        g_ptr_array_add(pictures, support_draw(&frame));
    }
    StudioImage *const *turns = (StudioImage *const *)pictures->pdata;
    g_assert_cmpint(support_count_changed(turns[0], turns[1], 0.1f), >, 1000);
    g_assert_cmpint(support_count_changed(turns[0], turns[2], 0), ==, 0);
    g_assert_cmpint(support_count_changed(turns[1], turns[3], 0), ==, 0);

    const StudioComposition wipe = {.frame = frame,
                                    .layout = STUDIO_LAYOUT_WIPE,
                                    .rival_scene = scene,
                                    .rival_material = goanna,
                                    .wipe = 0.5f};
    g_autoptr(StudioImage) both = studio_compositor_capture(support_compositor(), &wipe, NULL);
    for (int y = 0; y < frame.height; y++) {
        g_assert_cmphex(support_rgb_at(both, 70, y), ==, support_rgb_at(turns[0], 70, y));
        g_assert_cmphex(support_rgb_at(both, 90, y), ==, support_rgb_at(turns[1], 90, y));
    }
}

/* A cube in each of 2048 chunks. */
static void test_a_large_scene_comes_a_part_at_a_time(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(511, 17, 511));
    const StudioBox chunks = {POS(0, 0, 0), POS(31, 1, 31)};
    STUDIO_BOX_FOR_EACH (chunk, chunks)
        support_put(scene, "stone", studio_pos_along(POS(0, 0, 0), chunk, 16));
    g_autoptr(StudioMaterial) material = support_material("view.client=luanti view.look=day");
    bool unfinished = false;
    StudioFrame frame = {
        .scene = scene,
        .material = material,
        .camera = {.eye = {{256, 400, 800}}, .target = {{256, 0, 256}}, .fov = 70},
        .width = 640,
        .height = 400,
        .unfinished = &unfinished,
    };
    g_autoptr(StudioImage) part = support_draw(&frame);
    g_assert_true(unfinished);
    unfinished = false;
    g_autoptr(StudioImage) rest = support_draw(&frame);
    g_assert_false(unfinished);
    frame.unfinished = NULL;
    g_autoptr(StudioImage) whole = draw_afresh(&frame, support_renderer());
    g_assert_cmpint(support_count_changed(part, whole, 0), >, 100);
    g_assert_cmpint(support_count_changed(rest, whole, 0), ==, 0);
}

/* Many panes leave each only a few megabytes, which a block of leaves is past. */
static void test_edits_during_refused_frames_are_not_lost(void)
{
    g_auto(SupportNodes) nodes = luanti_nodes(
        WHITE ", 't:leaves': {'drawtype': 'allfaces', 'tiles': ['2.png']}," SOURCE_OF(10),
        "view.time_of_day=0");
    support_nodes_put(&nodes, "t:white", POS(0, 0, 0), 0);
    support_nodes_put(&nodes, "t:glow", POS(4, 4, 4), 0);
    const StudioBox hedge = {POS(-4, -4, -4), POS(4, -1, 4)};
    STUDIO_BOX_FOR_EACH (pos, hedge)
        support_nodes_put(&nodes, "t:leaves", pos, 0);
    StudioFrame frame = facing(nodes.scene, nodes.material, studio_vec3(0, 1, 0));
    g_assert_cmpfloat(middle_of(&frame).r, <, 50);

    support_nodes_put(&nodes, "t:glow", POS(0, 1, 0), 0);
    frame.panes = 2000;
    g_autoptr(GError) error = NULL;
    g_assert_null(studio_renderer_capture(support_renderer(), &frame, &error));
    assert_error_says(&error, "Too many faces");
    frame.panes = 1;
    g_assert_cmpfloat(middle_of(&frame).r, >, 168);
}

static void test_a_liquid_tints_the_picture_from_inside(void)
{
    g_auto(SupportNodes) nodes =
        luanti_nodes("'t:murk': {'drawtype': 'airlike', 'paramtype': 'light',"
                     "'post_effect_color': {'a': 102, 'r': 50, 'g': 100, 'b': 200}}",
                     "");
    support_nodes_put(&nodes, "t:murk", POS(0, 0, 3), 0);
    StudioFrame frame = facing(nodes.scene, nodes.material, studio_vec3(0, 0, 1));
    frame.camera.ortho_height = 0;
    assert_color(middle_of(&frame), 20, 40, 80);
}

/* Each setting that the client disowns is moved to the far end of its range. */
static void test_settings_that_it_does_not_use_change_nothing(void)
{
    g_autoptr(StudioScene) scene = studio_preset_load(STUDIO_PORTAL_PRESET);
    g_autoptr(StudioMaterial) material = support_material("view.client=luanti view.look=night");
    StudioFrame frame = {.scene = scene, .material = material, .width = 160, .height = 100};
    frame.camera = studio_scene_get_camera(scene);
    g_autoptr(StudioImage) before = support_draw(&frame);
    STUDIO_EACH (StudioSetting, setting, studio_settings())
        if (!studio_luanti.uses_setting(setting))
            studio_material_set(material, setting,
                                setting->max > 0 ? setting->max : setting->initial == 0);
    g_autoptr(StudioImage) after = support_draw(&frame);
    g_assert_cmpint(support_count_changed(before, after, 0), ==, 0);
    g_assert_false(studio_luanti.uses_setting(&studio_lava_crust_high));
    g_assert_true(studio_luanti.uses_setting(&studio_lava_light_level));
}

static void test_exports_ignore_the_view(void)
{
    static const char *const clients[] = {"goanna", "luanti"};
    for (size_t i = 0; i < G_N_ELEMENTS(clients); i++) {
        g_autofree char *setting = g_strconcat("view.client=", clients[i], NULL);
        g_autoptr(StudioMaterial) material = support_material(setting);
        g_autoptr(StudioMaterial) preview =
            studio_export_preview_new(&(StudioFit){0}, material, STUDIO_TIER_FULL);
        g_assert_true(studio_material_get_client(preview) == studio_clients()[0]);
        CLI_OK("export", "--format", "pack", "--set", setting, "--set", "lava.crust_high=0.5", "-o",
               support_path(clients[i]));
    }
    support_assert_same_file("goanna/default_lava_source_animated.png",
                             "luanti/default_lava_source_animated.png");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(faces_are_shaded_sunlight);
    ADD_TEST(dim_light_turns_blue);
    ADD_TEST(a_face_is_cut_between_the_corners_most_alike);
    ADD_TEST(a_closed_room_has_only_its_own_light);
    ADD_TEST(blended_faces_are_drawn_from_far_to_near);
    ADD_TEST(clear_texels_are_cut_out);
    ADD_TEST(clay_and_the_light_channel_hide_the_art);
    ADD_TEST(lava_plays_every_frame_as_painted);
    ADD_TEST(the_sky_follows_the_look_until_the_time_is_set);
    ADD_TEST(a_picture_does_not_depend_on_those_before_it);
    ADD_TEST(clients_take_turns_and_share_a_wipe);
    ADD_TEST(a_large_scene_comes_a_part_at_a_time);
    ADD_TEST(edits_during_refused_frames_are_not_lost);
    ADD_TEST(a_liquid_tints_the_picture_from_inside);
    ADD_TEST(settings_that_it_does_not_use_change_nothing);
    ADD_TEST(exports_ignore_the_view);
    return g_test_run();
}
