/* The polygons of each drawtype, against figures that were worked out by hand from Luanti's rules.
 * Points are in Luanti's axes, and cells in ours. */
#include "support/nodes.h"

#define EPSILON 1e-4f
#define V(x, y, z) studio_vec3(x, y, z)
#define SIX_TILES "'tiles': ['0.png', '1.png', '2.png', '3.png', '4.png', '5.png']"
#define STONE "'t:stone': {'tiles': ['0.png']}"

static GArray *mesh_cell(const SupportNodes *nodes, StudioPos pos)
{
    g_autoptr(StudioNodeSet) set =
        studio_node_set_new(&nodes->scene->palette, nodes->material, false);
    GArray *polygons = g_array_new(FALSE, FALSE, sizeof(StudioPolygon));
    studio_node_mesh_add_cell(set, nodes->scene->world, pos, polygons);
    return polygons;
}

/* Puts the node t:it at the origin. */
static GArray *mesh_it(const SupportNodes *nodes, int param2)
{
    support_nodes_put(nodes, "t:it", POS(0, 0, 0), param2);
    return mesh_cell(nodes, POS(0, 0, 0));
}

static guint count_it(const SupportNodes *nodes, int param2)
{
    g_autoptr(GArray) polygons = mesh_it(nodes, param2);
    return polygons->len;
}

static const StudioPolygon *at(const GArray *polygons, guint index)
{
    g_assert_cmpuint(index, <, polygons->len);
    return &g_array_index(polygons, StudioPolygon, index);
}

static void assert_point(vec3s got, vec3s expected)
{
    for (int axis = 0; axis < 3; axis++)
        g_assert_cmpfloat_with_epsilon(got.raw[axis], expected.raw[axis], EPSILON);
}

static void assert_uv(vec2s got, float u, float v)
{
    assert_point(V(got.x, got.y, 0), V(u, v, 0));
}

static void assert_bounds(const GArray *polygons, vec3s low, vec3s high)
{
    vec3s least = glms_vec3_broadcast(INFINITY);
    vec3s most = glms_vec3_broadcast(-INFINITY);
    for (guint i = 0; i < polygons->len; i++)
        for (int k = 0; k < at(polygons, i)->corner_count; k++) {
            least = glms_vec3_minv(least, at(polygons, i)->corners[k].position);
            most = glms_vec3_maxv(most, at(polygons, i)->corners[k].position);
        }
    assert_point(least, low);
    assert_point(most, high);
}

static void assert_it_fills(const SupportNodes *nodes, int param2, vec3s low, vec3s high)
{
    g_autoptr(GArray) polygons = mesh_it(nodes, param2);
    assert_bounds(polygons, low, high);
}

static void assert_cube_uv(const StudioPolygonCorner *corner, int tile, vec3s p)
{
    const float x = p.x + 0.5f;
    const float y = p.y + 0.5f;
    const float z = p.z + 0.5f;
    const float uvs[6][2] = {{x, 1 - z},     {x, z},         {z, 1 - y},
                             {1 - z, 1 - y}, {1 - x, 1 - y}, {x, 1 - y}};
    assert_uv(corner->uv, uvs[tile][0], uvs[tile][1]);
}

/* Undoes a facedir, with quarter turns written as swaps. */
static vec3s unturn(vec3s p, int facedir)
{
    const vec3s untilted[] = {p,
                              V(p.x, p.z, -p.y),
                              V(p.x, -p.z, p.y),
                              V(-p.y, p.x, p.z),
                              V(p.y, -p.x, p.z),
                              V(-p.x, -p.y, p.z)};
    p = untilted[facedir / 4];
    for (int i = 0; i < facedir % 4; i++)
        p = V(-p.z, p.y, p.x);
    return p;
}

static void assert_faces_its_normal(const StudioPolygon *polygon)
{
    const StudioPolygonCorner *c = polygon->corners;
    const vec3s front = glms_vec3_cross(glms_vec3_sub(c[1].position, c[0].position),
                                        glms_vec3_sub(c[2].position, c[0].position));
    assert_point(glms_vec3_normalize(front), c[0].normal);
}

static void test_facedir_turns_a_random_box_rigidly_with_its_paint(void)
{
    for (int round = 0; round < 40; round++) {
        int ends[6];
        for (int i = 0; i < 6; i++)
            ends[i] = i < 3 ? support_random(-12, -1) : support_random(1, 12);
        g_autofree char *text = g_strdup_printf(
            "'t:it': {'drawtype': 'nodebox', 'paramtype2': 'facedir', " SIX_TILES ", 'node_box': "
            "{'type': 'fixed', 'fixed': [%de-1, %de-1, %de-1, %de-1, %de-1, %de-1]}}",
            ends[0], ends[1], ends[2], ends[3], ends[4], ends[5]);
        g_auto(SupportNodes) nodes = support_nodes(text);
        const int param2 = round < 24 ? round : support_random(0, 255);
        g_autoptr(GArray) polygons = mesh_it(&nodes, param2);
        g_assert_cmpuint(polygons->len, ==, 6);
        for (guint i = 0; i < 6 * 4; i++) {
            const StudioPolygon *side = at(polygons, i / 4);
            const StudioPolygonCorner *corner = &side->corners[i % 4];
            const vec3s p = unturn(corner->position, param2 % 32 % 24);
            assert_faces_its_normal(side);
            assert_point(unturn(corner->normal, param2 % 32 % 24),
                         studio_pos_to_vec3(studio_node_side_normal(side->tile)));
            assert_cube_uv(corner, side->tile, p);
            for (int axis = 0; axis < 3; axis++)
                g_assert_cmpfloat_with_epsilon(10 * p.raw[axis],
                                               ends[axis + (p.raw[axis] > 0 ? 3 : 0)], EPSILON);
        }
    }
}

static void test_other_rotations_are_facedirs(void)
{
    static const struct {
        const char *meaning;
        int facedirs[8];
    } cases[] = {{"wallmounted", {20, 0, 17, 15, 8, 6, 21, 1}},
                 {"colorwallmounted", {20, 0, 17, 15, 8, 6, 21, 1}},
                 {"4dir", {0, 1, 2, 3, 0, 1, 2, 3}},
                 {"none", {0}}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("'t:it': {'paramtype2': '%s', " SIX_TILES "}", cases[i].meaning);
        g_auto(SupportNodes) nodes = support_nodes(text);
        for (int param2 = 0; param2 < 16; param2++) {
            g_autoptr(GArray) polygons = mesh_it(&nodes, param2);
            for (guint k = 0; k < 6 * 4; k++) {
                const StudioPolygonCorner *corner = &at(polygons, k / 4)->corners[k % 4];
                assert_cube_uv(corner, at(polygons, k / 4)->tile,
                               unturn(corner->position, cases[i].facedirs[param2 % 8]));
            }
        }
    }
}

static void test_a_world_aligned_tile_does_not_turn_and_spreads_over_nodes(void)
{
    g_auto(SupportNodes) nodes = support_nodes(
        "'t:it': {'paramtype2': 'facedir', 'tiles': [{'name': '0.png', 'align_style': 'world'}]},"
        "'t:wide': {'tiles': [{'name': '0.png', 'align_style': 'world', 'scale': 4}]}");
    g_autoptr(GArray) turned = mesh_it(&nodes, 7);
    for (guint k = 0; k < 6 * 4; k++) {
        const StudioPolygonCorner *corner = &at(turned, k / 4)->corners[k % 4];
        assert_cube_uv(corner, (int)k / 4, corner->position);
    }
    support_nodes_put(&nodes, "t:wide", POS(1, 2, -3), 0);
    g_autoptr(GArray) wide = mesh_cell(&nodes, POS(1, 2, -3));
    assert_uv(at(wide, STUDIO_NODE_TOP)->corners[0].uv, 0.25f, 0);
    assert_uv(at(wide, STUDIO_NODE_FRONT)->corners[2].uv, 0.5f, 0.5f);
}

static void test_overlays_follow_their_tiles_with_their_own_colour(void)
{
    g_auto(SupportNodes) nodes = support_nodes(
        "'t:it': {'paramtype2': 'color', 'palette': 'palette.png', 'overlay_tiles': ['', '', "
        "'1.png'], 'tiles': ['0.png', {'name': '2.png', 'color': '#102030'}]}");
    g_autoptr(GArray) polygons = mesh_it(&nodes, 130);
    g_assert_cmpuint(polygons->len, ==, 10);
    g_assert_cmphex(at(polygons, 0)->color, ==, 0x0000ff);
    g_assert_cmphex(at(polygons, 2)->color, ==, 0x102030);
    g_assert_true(studio_tile_is_overlay(at(polygons, 3)->tile));
    g_assert_cmphex(at(polygons, 3)->color, ==, 0x0000ff);
    assert_point(at(polygons, 3)->corners[1].position, at(polygons, 2)->corners[1].position);
}

static void test_neighbours_hide_sides_by_drawtype(void)
{
    static const struct {
        const char *fields;
        guint beside_itself, beside_stone;
    } cases[] = {
        {"'drawtype': 'normal'", 5, 5},
        {"'drawtype': 'glasslike'", 5, 6},
        {"'drawtype': 'allfaces'", 6, 6},
        {"'drawtype': 'airlike'", 0, 0},
        {"'drawtype': 'nodebox'", 5, 5},
        {"'drawtype': 'nodebox', 'use_texture_alpha': 'clip'", 6, 5},
        {"'drawtype': 'fencelike'", 18, 6},
        {"'drawtype': 'glasslike_framed'", 5 + 8 * 6, 6 + 12 * 6},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strdup_printf(STONE ", 't:it': {%s, " SIX_TILES "}", cases[i].fields);
        g_auto(SupportNodes) nodes = support_nodes(text);
        support_nodes_put(&nodes, "t:it", POS(1, 0, 0), 0);
        g_assert_cmpuint(count_it(&nodes, 0), ==, cases[i].beside_itself);
        support_nodes_put(&nodes, "t:stone", POS(1, 0, 0), 0);
        g_assert_cmpuint(count_it(&nodes, 0), ==, cases[i].beside_stone);
    }
}

static void test_connected_boxes_reach_what_they_list(void)
{
    g_auto(SupportNodes) nodes = support_nodes(
        STONE
        ", 't:it': {'drawtype': 'nodebox', 'tiles': ['0.png'], 'connects_to': ['t:it'], "
        "'node_box': {'type': 'connected', 'fixed': [-0.1, -0.1, -0.1, 0.1, 0.1, 0.1], "
        "'connect_back': [0, 0, 0, 0.1, 0.1, 0.5], 'connect_left': [-0.5, 0, 0, 0, 0.1, 0.1], "
        "'disconnected_sides': [0, 0, 0, 0.1, 0.4, 0.1]}}");
    support_nodes_put(&nodes, "t:stone", POS(-1, 0, 0), 0);
    assert_it_fills(&nodes, 0, V(-0.1f, -0.1f, -0.1f), V(0.1f, 0.4f, 0.1f));
    support_nodes_put(&nodes, "t:it", POS(0, 0, -1), 0);
    assert_it_fills(&nodes, 0, V(-0.1f, -0.1f, -0.1f), V(0.1f, 0.1f, 0.5f));
}

static void test_levelled_and_mounted_boxes_follow_param2(void)
{
    g_auto(SupportNodes) snow = support_nodes(
        "'t:it': {'drawtype': 'nodebox', 'tiles': ['0.png'], 'paramtype2': 'leveled', 'leveled': 8,"
        "'node_box': {'type': 'leveled', 'fixed': [-0.5, -0.5, -0.5, 0.5, 0.5, 0.5]}}");
    assert_it_fills(&snow, 0, V(-0.5f, -0.5f, -0.5f), V(0.5f, -0.375f, 0.5f));
    assert_it_fills(&snow, 48, V(-0.5f, -0.5f, -0.5f), V(0.5f, 0.25f, 0.5f));
    g_auto(SupportNodes) sign = support_nodes(
        "'t:it': {'drawtype': 'nodebox', 'tiles': ['0.png'], 'paramtype2': 'wallmounted', "
        "'node_box': {'type': 'wallmounted', 'wall_side': [-0.5, 0, 0.1, -0.4, 0.2, 0.3], "
        "'wall_top': [0, 0.4, 0, 0.1, 0.5, 0.2], 'wall_bottom': [0, -0.5, 0, 0.1, -0.4, 0.2]}}");
    assert_it_fills(&sign, 0, V(0, 0.4f, 0), V(0.1f, 0.5f, 0.2f));
    assert_it_fills(&sign, 1, V(0, -0.5f, 0), V(0.1f, -0.4f, 0.2f));
    assert_it_fills(&sign, 2, V(0.4f, 0, -0.3f), V(0.5f, 0.2f, -0.1f));
    assert_it_fills(&sign, 4, V(0.1f, 0, 0.4f), V(0.3f, 0.2f, 0.5f));
}

static void test_plants_have_the_quads_of_their_style(void)
{
    g_auto(SupportNodes) nodes = support_nodes(
        "'t:it': {'drawtype': 'plantlike', 'tiles': ['0.png'], 'paramtype2': 'meshoptions'}");
    static const guint counts[] = {2, 2, 3, 4, 4, 0};
    for (int style = 0; style < (int)G_N_ELEMENTS(counts); style++)
        g_assert_cmpuint(count_it(&nodes, style), ==, counts[style]);
    g_autoptr(GArray) cross = mesh_it(&nodes, 0);
    assert_point(at(cross, 0)->corners[1].position, V(0.34733f, 0.5f, 0.35967f));
    g_assert_true(at(cross, 0)->two_sided);
    g_autoptr(GArray) larger = mesh_it(&nodes, 16);
    assert_point(at(larger, 1)->corners[1].position, V(0.50865f, 0.91421f, -0.49120f));
    /* From a seed of 0, Luanti's generator gives 0 and then 21469, which is 13 mod 16. */
    g_autoptr(GArray) shifted = mesh_it(&nodes, 8);
    assert_point(
        glms_vec3_sub(at(shifted, 0)->corners[0].position, at(cross, 0)->corners[0].position),
        V(-0.145f, 0, 0.090625f));
}

static void test_a_rooted_plant_repeats_its_tile_above_a_cube(void)
{
    g_auto(SupportNodes) nodes =
        support_nodes("'t:it': {'drawtype': 'plantlike_rooted', 'tiles': ['0.png'], "
                      "'special_tiles': ['1.png'], 'paramtype2': 'leveled'}");
    g_autoptr(GArray) polygons = mesh_it(&nodes, 48);
    g_assert_cmpuint(polygons->len, ==, 8);
    assert_bounds(polygons, V(-0.5f, -0.5f, -0.5f), V(0.5f, 3.5f, 0.5f));
    g_assert_cmpint(at(polygons, 7)->tile, ==, STUDIO_FIRST_SPECIAL_TILE);
    g_assert_cmpint(at(polygons, 7)->light_cell.y, ==, 1);
    assert_uv(at(polygons, 7)->corners[2].uv, 1, 3);
}

static void test_rails_curve_join_and_climb(void)
{
    /* By a bit for each of +Z, −Z, −X and +X: the tile, and the quarter turns. */
    static const int kinds[16][2] = {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 1}, {1, 2},
                                     {1, 3}, {2, 2}, {0, 1}, {1, 1}, {1, 0}, {2, 0},
                                     {0, 1}, {2, 1}, {2, 3}, {3, 0}};
    static const StudioPos steps[] = {{{0, 0, -1}}, {{0, 0, 1}}, {{-1, 0, 0}}, {{1, 0, 0}}};
    static const float top_lefts[4][2] = {
        {-0.5f, 0.5f}, {-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}};
    for (int ways = 0; ways < 16; ways++) {
        g_auto(SupportNodes) nodes =
            support_nodes("'t:it': {'drawtype': 'raillike', " SIX_TILES "}");
        for (int i = 0; i < 4; i++)
            if (ways >> i & 1)
                support_nodes_put(&nodes, "t:it", steps[i], 0);
        g_autoptr(GArray) flat = mesh_it(&nodes, 0);
        const float *corner = top_lefts[kinds[ways][1]];
        g_assert_cmpint(at(flat, 0)->tile, ==, kinds[ways][0]);
        assert_point(at(flat, 0)->corners[0].position, V(corner[0], -31.0f / 64, corner[1]));
        support_nodes_put(&nodes, "t:it", POS(1, 1, 0), 0);
        g_autoptr(GArray) slope = mesh_it(&nodes, 0);
        g_assert_cmpint(at(slope, 0)->tile, ==, 0);
        assert_point(at(slope, 0)->corners[0].position, V(0.5f, 33.0f / 64, 0.5f));
    }
}

static void test_a_sign_lies_near_its_wall(void)
{
    g_auto(SupportNodes) nodes = support_nodes(
        "'t:it': {'drawtype': 'signlike', 'tiles': ['0.png'], 'paramtype2': 'wallmounted'}");
    const float near = 7.0f / 16;
    const vec3s top_lefts[] = {V(-0.5f, near, 0.5f),  V(0.5f, -near, 0.5f), V(near, 0.5f, 0.5f),
                               V(-near, 0.5f, -0.5f), V(-0.5f, 0.5f, near), V(0.5f, 0.5f, -near)};
    for (int mount = 0; mount < 6; mount++) {
        g_autoptr(GArray) polygons = mesh_it(&nodes, mount);
        assert_point(at(polygons, 0)->corners[0].position, top_lefts[mount]);
    }
}

static void test_fire_stands_on_a_floor_or_clings(void)
{
    g_auto(SupportNodes) nodes =
        support_nodes(STONE ", 't:it': {'drawtype': 'firelike', 'tiles': ['0.png']}");
    g_assert_cmpuint(count_it(&nodes, 0), ==, 6);
    support_nodes_put(&nodes, "t:stone", POS(0, 0, -1), 0);
    g_autoptr(GArray) clinging = mesh_it(&nodes, 0);
    g_assert_cmpuint(clinging->len, ==, 1);
    assert_point(at(clinging, 0)->corners[0].position, V(-0.5f, 0.49240f, 0.31318f));
    support_nodes_put(&nodes, "t:stone", POS(0, 1, 0), 0);
    g_assert_cmpuint(count_it(&nodes, 0), ==, 4);
}

static void test_flowing_art_runs_downhill_from_the_world_origin(void)
{
    g_auto(SupportNodes) nodes = {.scene = support_spread(0), .material = support_material("")};
    guint tops = 0;
    STUDIO_BOX_FOR_EACH (pos, nodes.scene->world->bounds) {
        if (!studio_cell_is_flowing(studio_world_get(nodes.scene->world, pos)))
            continue;
        g_autoptr(GArray) polygons = mesh_cell(&nodes, pos);
        const StudioPolygonCorner *corners = at(polygons, 0)->corners;
        vec3s flow = {0};
        for (int k = 0; k < 4; k++)
            flow = studio_vec3_along(flow, V(corners[k].position.x, 0, corners[k].position.z),
                                     -corners[k].position.y);
        flow = glms_vec3_norm(flow) > EPSILON ? glms_vec3_normalize(flow) : V(1, 0, 0);
        for (int k = 0; k < 4; k++) {
            const float x = (float)pos.x + corners[k].position.x;
            const float z = corners[k].position.z - (float)pos.z;
            const float u = corners[k].uv.x - (0.5f + flow.x * z - flow.z * x);
            const float v = corners[k].uv.y - (0.5f + flow.x * x + flow.z * z);
            assert_uv((vec2s){{u, v}}, roundf(u), roundf(v));
        }
        tops++;
    }
    g_assert_cmpuint(tops, >, 20);
}

static void test_a_model_is_scaled_and_turned_by_degrees(void)
{
    g_auto(SupportNodes) nodes =
        support_nodes("'t:it': {'drawtype': 'mesh', 'mesh': 'wedge.obj', 'tiles': ['0.png'], "
                      "'visual_scale': 2, 'paramtype2': 'degrotate'}");
    assert_it_fills(&nodes, 0, V(-0.5f, 0, 0), V(0, 1, 0));
    assert_it_fills(&nodes, 60, V(0, 0, -0.5f), V(0, 1, 0));
}

static void test_a_missing_model_shows_the_stand_in(void)
{
    g_auto(SupportNodes) nodes =
        support_nodes("'t:it': {'drawtype': 'mesh', 'mesh': 'absent.obj', 'tiles': ['0.png']}");
    g_autoptr(GArray) polygons = mesh_it(&nodes, 0);
    g_autoptr(StudioNodeSet) set =
        studio_node_set_new(&nodes.scene->palette, nodes.material, false);
    g_assert_cmpuint(polygons->len, ==, 6);
    g_assert_true(studio_node_set_tile(set, &nodes.scene->palette, nodes.material,
                                       at(polygons, 0)->block, at(polygons, 0)->tile)
                      .is_stand_in);

    /* A block that the scene defines keeps its own look. */
    nodes.scene->palette.blocks[1].follows_node = false;
    g_autoptr(GArray) own = mesh_cell(&nodes, POS(0, 0, 0));
    assert_bounds(own, V(-0.5f, -0.5f, -0.5f), V(0.5f, 0.5f, 0.5f));
}

static void test_with_no_game_a_torch_shows_its_whole_image_upright(void)
{
    g_auto(SupportNodes) nodes = {.scene = support_scene(POS(0, 0, 0), POS(0, 0, 0)),
                                  .material = support_material("")};
    static const vec3s walls[] = {{{0}},        {{0}},       {{1, 0, 0}},
                                  {{-1, 0, 0}}, {{0, 0, 1}}, {{0, 0, -1}}};
    for (int mount = 0; mount < 6; mount++) {
        support_put(nodes.scene, "torch", POS(0, 0, 0));
        studio_world_edit(nodes.scene->world, POS(0, 0, 0))->param2 = (uint8_t)mount;
        g_autoptr(GArray) polygons = mesh_cell(&nodes, POS(0, 0, 0));
        int whole = 0;
        for (guint i = 0; i < polygons->len; i++) {
            const StudioPolygonCorner *c = at(polygons, i)->corners;
            assert_faces_its_normal(at(polygons, i));
            if (c[0].uv.x != 0 || c[0].uv.y != 0 || c[2].uv.x != 1 || c[2].uv.y != 1)
                continue;
            whole++;
            g_assert_cmpfloat(c[1].position.y - c[2].position.y, >, 0.9);
            const vec3s middle = glms_vec3_center(c[0].position, c[2].position);
            g_assert_cmpfloat(glms_vec3_dot(middle, walls[mount]), >=, mount < 2 ? 0 : 0.2);
        }
        g_assert_cmpint(whole, ==, 4);
    }
}

static void test_a_box_has_the_polygons_of_its_cells(void)
{
    g_auto(SupportNodes) nodes = {.scene = support_random_scene(),
                                  .material = support_material("")};
    support_settle(nodes.scene);
    const StudioWorld *world = nodes.scene->world;
    g_autoptr(StudioNodeSet) set =
        studio_node_set_new(&nodes.scene->palette, nodes.material, false);
    g_autoptr(GArray) together = g_array_new(FALSE, FALSE, sizeof(StudioPolygon));
    g_autoptr(GArray) singly = g_array_new(FALSE, FALSE, sizeof(StudioPolygon));
    g_assert_true(studio_node_mesh_add_box(set, world, world->bounds, together));
    STUDIO_BOX_FOR_EACH (pos, world->bounds)
        studio_node_mesh_add_cell(set, world, pos, singly);
    g_assert_cmpuint(together->len, >, 0);
    g_assert_cmpuint(together->len, ==, singly->len);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(facedir_turns_a_random_box_rigidly_with_its_paint);
    ADD_TEST(other_rotations_are_facedirs);
    ADD_TEST(a_world_aligned_tile_does_not_turn_and_spreads_over_nodes);
    ADD_TEST(overlays_follow_their_tiles_with_their_own_colour);
    ADD_TEST(neighbours_hide_sides_by_drawtype);
    ADD_TEST(connected_boxes_reach_what_they_list);
    ADD_TEST(levelled_and_mounted_boxes_follow_param2);
    ADD_TEST(plants_have_the_quads_of_their_style);
    ADD_TEST(a_rooted_plant_repeats_its_tile_above_a_cube);
    ADD_TEST(rails_curve_join_and_climb);
    ADD_TEST(a_sign_lies_near_its_wall);
    ADD_TEST(fire_stands_on_a_floor_or_clings);
    ADD_TEST(flowing_art_runs_downhill_from_the_world_origin);
    ADD_TEST(a_model_is_scaled_and_turned_by_degrees);
    ADD_TEST(a_missing_model_shows_the_stand_in);
    ADD_TEST(with_no_game_a_torch_shows_its_whole_image_upright);
    ADD_TEST(a_box_has_the_polygons_of_its_cells);
    return g_test_run();
}
