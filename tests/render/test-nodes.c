/* Nodes in the Goanna view. */
#include "support/nodes.h"

enum {
    SIDE = 128
};

#define V(x, y, z) studio_vec3(x, y, z)
#define FLOOR "'t:floor': {'tiles': ['0.png']}"
#define SLAB                                                                                       \
    "'t:slab': {'drawtype': 'nodebox', 'paramtype2': 'facedir', 'tiles': ['0.png'], "              \
    "'node_box': {'type': 'fixed', 'fixed': [-0.5, -0.5, -0.5, 0.5, 0, 0.5]}}"
#define LAMP "'t:lamp': {'drawtype': 'airlike', 'tiles': ['0.png'], 'light_source': 14}"

static StudioFrame frame_from(const SupportNodes *nodes, vec3s eye, vec3s target, float fov)
{
    return (StudioFrame){.scene = nodes->scene,
                         .material = nodes->material,
                         .camera = {.eye = eye, .target = target, .fov = fov},
                         .width = SIDE,
                         .height = SIDE};
}

/* Which channels are lit in a close look at a point, as 0xRRGGBB with each 0 or full. */
static uint32_t hue_at(const SupportNodes *nodes, vec3s eye, vec3s point)
{
    const StudioFrame frame = frame_from(nodes, eye, point, 5);
    g_autoptr(StudioImage) picture = support_draw(&frame);
    const vec3s color = support_mean_color(picture, SIDE / 2, SIDE / 2, 2, 2);
    const float least = fmaxf(glms_vec3_max(color) * 0.6f, 8);
    return (color.x > least ? 0xff0000U : 0) | (color.y > least ? 0xff00U : 0) |
           (color.z > least ? 0xffU : 0);
}

static void test_each_side_shows_its_tile(void)
{
    g_auto(SupportNodes) nodes =
        support_nodes("'t:it': {'paramtype2': 'facedir', 'tiles': "
                      "['0.png', '1.png', '2.png', '3.png', '4.png', '5.png']}");
    support_nodes_put(&nodes, "t:it", POS(0, 0, 0), 0);
    support_set(nodes.material, "view.look=plain view.camera_light=true");
    const vec3s centre = {0};
    g_assert_cmphex(hue_at(&nodes, V(0.1f, -3, 0.1f), centre), ==, 0xff0000);
    g_assert_cmphex(hue_at(&nodes, V(3, 0, 0), centre), ==, 0x00ff00);
    g_assert_cmphex(hue_at(&nodes, V(-3, 0, 0), centre), ==, 0x0000ff);
    g_assert_cmphex(hue_at(&nodes, V(0, 0, -3), centre), ==, 0xffff00);
    g_assert_cmphex(hue_at(&nodes, V(0, 0, 3), centre), ==, 0x00ffff);
    support_nodes_put(&nodes, "t:it", POS(0, 0, 0), 2);
    g_assert_cmphex(hue_at(&nodes, V(3, 0, 0), centre), ==, 0x0000ff);
}

static void test_an_overlay_covers_a_tile_that_the_palette_tints(void)
{
    g_auto(SupportNodes) nodes =
        support_nodes("'t:it': {'paramtype2': 'color', 'palette': 'palette.png', 'tiles': "
                      "['0.png'], 'overlay_tiles': [{'name': 'half.png', 'color': 'white'}]}");
    support_set(nodes.material, "view.look=plain view.camera_light=true");
    support_nodes_put(&nodes, "t:it", POS(0, 0, 0), 0);
    g_assert_cmphex(hue_at(&nodes, V(0, 0, 3), V(0, 0.25f, 0.5f)), ==, 0x00ff00);
    g_assert_cmphex(hue_at(&nodes, V(0, 0, 3), V(0, -0.25f, 0.5f)), ==, 0xff0000);
    support_nodes_put(&nodes, "t:it", POS(0, 0, 0), 200);
    g_assert_cmphex(hue_at(&nodes, V(0, 0, 3), V(0, 0.25f, 0.5f)), ==, 0x0000ff);
}

static void test_clear_texels_show_what_is_behind_from_either_side(void)
{
    STUDIO_EACH (char, alpha, STUDIO_LIST(char, "clip", "blend")) {
        g_autofree char *text = g_strdup_printf(
            "'t:wall': {'tiles': ['3.png']}, 't:it': {'drawtype': 'plantlike', 'tiles': "
            "['half.png'], 'use_texture_alpha': '%s'}",
            alpha);
        g_auto(SupportNodes) nodes = support_nodes(text);
        support_set(nodes.material, "view.look=day");
        support_nodes_put(&nodes, "t:it", POS(0, 0, 0), 0);
        for (int way = -1; way <= 1; way += 2) {
            const vec3s eye = V(0.2f, 0, 3 * (float)way);
            support_nodes_put(&nodes, "t:wall", POS(0, 0, -way), 0);
            g_assert_cmphex(hue_at(&nodes, eye, V(0.2f, 0.25f, 0)), ==, 0x0000ff);
            g_assert_cmphex(hue_at(&nodes, eye, V(0.2f, -0.25f, 0)), ==, 0xff0000);
            studio_world_set(nodes.scene->world, POS(0, 0, -way), (StudioCell){0});
        }
    }
}

static void test_a_tile_plays_at_its_nodes_pace(void)
{
    g_auto(SupportNodes) nodes =
        support_nodes("'t:it': {'tiles': [{'name': 'palette.png', 'animation': {'type': "
                      "'vertical_frames', 'aspect_w': 1, 'aspect_h': 1, 'length': 10}}]}");
    support_set(nodes.material, "view.look=plain view.camera_light=true");
    support_nodes_put(&nodes, "t:it", POS(0, 0, 0), 0);
    StudioFrame frame = frame_from(&nodes, V(0, 0, 3), V(0, 0, 0), 5);
    for (int second = 0; second < 12; second += 2) {
        frame.time = second;
        g_autoptr(StudioImage) picture = support_draw(&frame);
        const StudioPixel pixel = studio_image_get(picture, SIDE / 2, SIDE / 2);
        g_assert_cmpint(pixel.b > pixel.g, ==, second % 10 >= 5);
    }
}

static void test_another_kind_of_fire_keeps_its_colour(void)
{
    g_auto(SupportNodes) nodes =
        support_nodes("'t:it': {'drawtype': 'firelike', 'tiles': ['3.png'], 'light_source': 10}");
    support_nodes_put(&nodes, "t:it", POS(0, 0, 0), 0);
    const StudioFrame frame = frame_from(&nodes, V(0, 0, 3), V(0, 0, 0), 30);
    g_autoptr(StudioImage) picture = support_draw(&frame);
    const vec3s color = support_mean_color(picture, 0, 0, SIDE, SIDE);
    g_assert_cmpfloat(color.z, >, color.x + 10);
}

static void lay_floor(const SupportNodes *nodes)
{
    const StudioBox floor = {POS(-4, -1, -4), POS(4, -1, 4)};
    STUDIO_BOX_FOR_EACH (pos, floor)
        support_nodes_put(nodes, "t:floor", pos, 0);
}

static float brightness_at(const SupportNodes *nodes, vec3s point)
{
    const StudioFrame frame = frame_from(nodes, glms_vec3_add(point, V(0, 2, 0.1f)), point, 5);
    g_autoptr(StudioImage) picture = support_draw(&frame);
    return support_brightness(studio_image_get(picture, SIDE / 2, SIDE / 2));
}

/* From a lamp at (−1, 1), the slab's far edge at (0.5, 0) shades the floor up to x = 1.25. A whole
 * cube would shade it up to 4. */
static void test_a_slab_casts_the_shadow_of_its_box(void)
{
    g_auto(SupportNodes) nodes = support_nodes(FLOOR "," SLAB "," LAMP);
    lay_floor(&nodes);
    support_nodes_put(&nodes, "t:lamp", POS(-1, 1, 0), 0);
    support_set(nodes.material, "view.look=plain");
    const float near = brightness_at(&nodes, V(1, -0.5f, 0));
    const float far = brightness_at(&nodes, V(1.5f, -0.5f, 0));
    support_nodes_put(&nodes, "t:slab", POS(0, 0, 0), 0);
    g_assert_cmpfloat(brightness_at(&nodes, V(1, -0.5f, 0)), <, near / 2);
    g_assert_cmpfloat_with_epsilon(brightness_at(&nodes, V(1.5f, -0.5f, 0)), far, 0.02);
    g_assert_cmpfloat(brightness_at(&nodes, V(0, 0, 0)), >, near);
}

static void test_edited_nodes_look_as_they_would_afresh(void)
{
    static const char *const names[] = {"t:floor",  "t:slab",  "t:fence",
                                        "t:leaves", "t:plant", "t:lamp"};
    g_auto(SupportNodes) nodes = support_nodes(
        FLOOR "," SLAB "," LAMP ", 't:leaves': {'drawtype': 'allfaces', 'tiles': ['half.png']},"
              "'t:plant': {'drawtype': 'plantlike', 'tiles': ['half.png']},"
              "'t:fence': {'drawtype': 'nodebox', 'tiles': ['2.png'], 'connects_to': ['t:floor'], "
              "'node_box': {'type': 'connected', 'fixed': [-0.1, -0.5, -0.1, 0.1, 0.5, 0.1], "
              "'connect_left': [-0.5, -0.4, -0.1, 0, 0.4, 0.1], "
              "'connect_right': [0, -0.4, -0.1, 0.5, 0.4, 0.1]}}");
    const StudioBox room = {POS(-2, 0, -1), POS(2, 1, 1)};
    lay_floor(&nodes);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        support_nodes_put(&nodes, names[i], POS((int)i - 3, 2, 2), 0);
    support_set(nodes.material, "view.look=day");
    const StudioFrame frame = frame_from(&nodes, V(3, 7, 6), V(0, 0, 0), 50);
    for (int edit = 1; edit <= 60; edit++) {
        support_nodes_put(&nodes, names[support_random(0, G_N_ELEMENTS(names) - 1)],
                          support_random_pos(room), support_random(0, 23));
        g_autoptr(StudioImage) seasoned = support_draw(&frame);
        if (edit % 20 != 0)
            continue;
        g_autoptr(StudioRenderer) renderer = studio_renderer_new(NULL);
        g_autoptr(StudioImage) fresh = studio_renderer_capture(renderer, &frame, NULL);
        g_assert_cmpint(support_count_changed(seasoned, fresh, 0), ==, 0);
    }
}

static void test_a_torch_shows_what_is_painted_beside_its_stick(void)
{
    g_auto(SupportNodes) nodes = {.scene = support_scene(POS(0, 0, 0), POS(0, 0, 0)),
                                  .material = support_material("view.camera_light=true")};
    support_put(nodes.scene, "torch", POS(0, 0, 0));
    StudioBlock *torch = &nodes.scene->palette.blocks[1];
    g_autoptr(StudioImage) art = studio_image_new(16, 16);
    for (int i = 0; i < 16; i++)
        studio_image_set(art, 2 + i % 4, 1 + i / 4, studio_pixel_from_rgb(0x00ff00));
    studio_artwork_unref(torch->texture);
    torch->texture = support_artwork(art);
    g_assert_cmphex(hue_at(&nodes, V(0, 0, 3), V(-0.25f, 0.31f, 0.06f)), ==, 0x00ff00);
    g_assert_cmphex(hue_at(&nodes, V(0, 0, 3), V(0.25f, 0.31f, 0.06f)), ==, 0);
}

static void test_too_many_polygons_are_refused(void)
{
    g_autoptr(GString) text = g_string_new("'t:it': {'drawtype': 'nodebox', 'tiles': ['0.png'], "
                                           "'node_box': {'type': 'fixed', 'fixed': [");
    for (int i = 0; i < STUDIO_MAX_NODE_BOXES; i++)
        g_string_append_printf(text, "%s[0, 0, 0, 0.1, 0.1, %de-3]", i ? "," : "", i + 1);
    g_auto(SupportNodes) nodes = support_nodes(g_string_append(text, "]}}")->str);
    STUDIO_BOX_FOR_EACH (pos, nodes.scene->world->bounds)
        support_nodes_put(&nodes, "t:it", pos, 0);
    const StudioFrame frame = frame_from(&nodes, V(0, 9, 9), V(0, 0, 0), 50);
    g_autoptr(GError) error = NULL;
    g_assert_null(studio_renderer_capture(support_renderer(), &frame, &error));
    assert_error_says(&error, "Too many faces");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(each_side_shows_its_tile);
    ADD_TEST(an_overlay_covers_a_tile_that_the_palette_tints);
    ADD_TEST(clear_texels_show_what_is_behind_from_either_side);
    ADD_TEST(a_tile_plays_at_its_nodes_pace);
    ADD_TEST(another_kind_of_fire_keeps_its_colour);
    ADD_TEST(a_slab_casts_the_shadow_of_its_box);
    ADD_TEST(edited_nodes_look_as_they_would_afresh);
    ADD_TEST(a_torch_shows_what_is_painted_beside_its_stick);
    ADD_TEST(too_many_polygons_are_refused);
    return g_test_run();
}
