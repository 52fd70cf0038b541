/* Pictures against Goanna's formulas, worked out here for each pixel with nothing from the shaders.
 */
#include "support/support.h"

enum {
    SIDE = 96,
    ART_SIDE = 16,
};

/* Contrast, saturation, and the day curve in full. Light this dim has no glow. */
static vec3s graded_by_day(vec3s color)
{
    color = glms_vec3_adds(glms_vec3_scale(glms_vec3_subs(color, 0.5f), 1.05f), 0.5f);
    const float mean = (color.x + color.y + color.z) / 3;
    for (int i = 0; i < 3; i++) {
        const float x = CLAMP(mean + 1.12f * (color.raw[i] - mean), 0, 1);
        color.raw[i] = x + 0.18f * x * (1 - x) * (2 * x - 1);
    }
    return color;
}

/* Repeating and bilinear, in linear light. */
static double sample(const StudioImage *art, double u, double v)
{
    const double x = (u - floor(u) + 1) * ART_SIDE - 0.5;
    const double y = (v - floor(v) + 1) * ART_SIDE - 0.5;
    double sum = 0;
    for (int row = (int)y; row <= (int)y + 1; row++)
        for (int column = (int)x; column <= (int)x + 1; column++)
            sum +=
                (1 - fabs(x - column)) * (1 - fabs(y - row)) *
                support_decode(studio_image_get(art, column % ART_SIDE, row % ART_SIDE).g / 255.0);
    return sum;
}

static double lava_color(const StudioImage *art, vec3s p, vec2s flow, double t)
{
    const double scale = 0.65;
    const double speed = 0.32;
    const double u = scale * (p.x + 0.43 * p.y) + 0.035 * sin(0.83 * p.x + 0.67 * p.z - 0.18 * t);
    const double v = scale * (p.z + 0.71 * p.y) + 0.035 * cos(0.79 * p.z - 0.53 * p.x + 0.16 * t);
    const double drift_u = scale * (speed * flow.x + 0.009);
    const double drift_v = scale * (speed * flow.y + 0.006);
    const double a = fmod(t / 12, 1);
    const double b = fmod(t / 12 + 0.5, 1);
    const double share = fabs(2 * a - 1);
    return (1 - share) * sample(art, u - 12 * a * drift_u, v - 12 * a * drift_v) +
           share * sample(art, u - 12 * b * drift_u, v - 12 * b * drift_v);
}

/* A surface seen square on, two nodes across. */
typedef struct {
    vec3s centre, right, up;
    vec2s flow;
} Patch;

/* With no crust, lava gives off its colour times the emission. */
static void assert_lava_as_worked_out(const StudioScene *scene, const Patch *patch, double time)
{
    g_autoptr(StudioImage) art = studio_image_new(ART_SIDE, ART_SIDE);
    for (size_t i = 0; i < studio_image_area(art); i++)
        art->pixels[i] = studio_pixel_from_rgb(0x010101 * (uint32_t)support_random(90, 255));
    g_autoptr(StudioMaterial) material = support_material(
        "view.channel=emission lava.crust_strength=0 lava.emission=1 lava.light_level=14");
    support_set_image(material, &studio_lava_role, art);
    const vec3s eye = studio_vec3_along(patch->centre, glms_vec3_cross(patch->right, patch->up), 5);
    const StudioCamera camera = {eye, patch->centre, 45, .ortho_height = 2};
    g_autoptr(StudioImage) picture =
        support_draw(&(StudioFrame){scene, material, camera, time, SIDE, SIDE});

    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            vec3s p = studio_vec3_along(patch->centre, patch->right, (float)(2 * x + 1) / SIDE - 1);
            p = studio_vec3_along(p, patch->up, 1 - (float)(2 * y + 1) / SIDE);
            const vec3s light = glms_vec3_broadcast((float)lava_color(art, p, patch->flow, time));
            g_assert_cmpfloat_with_epsilon(studio_image_get(picture, x, y).g,
                                           255 * support_displayed(light).y, 2);
        }
    }
}

/* At time 0 one phase shows alone. The side shows how height enters the projection. */
static void test_lava_is_projected_obliquely(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(9, 9, 9));
    studio_fixture_fill(scene, "stone", POS(0, 0, 0), POS(9, 9, 9));
    studio_fixture_fill(scene, "lava", POS(1, 9, 1), POS(8, 9, 8));
    assert_lava_as_worked_out(scene, &(Patch){{{4.2f, 9.5f, 5.1f}}, {{1, 0, 0}}, {{0, 0, -1}}}, 0);

    /* A wall of lava falls at 0.8, and its surface has half of that. */
    studio_fixture_fill(scene, "air", POS(0, 0, 0), POS(9, 9, 9));
    studio_fixture_fill(scene, "lava", POS(0, 0, 4), POS(9, 9, 4));
    const vec2s flow = {{0.43f * -0.4f, 0.71f * -0.4f}};
    assert_lava_as_worked_out(scene, &(Patch){{{4.2f, 5.1f, 4.5f}}, {{1, 0, 0}}, {{0, 1, 0}}, flow},
                              0);
}

/* Lava over lava falls at 0.8, and its surface has half of that. */
static void test_two_phases_drift_for_twelve_seconds_each(void)
{
    static const double times[] = {1.5, 4, 6, 8.5, 11, 17, 100};
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(9, 2, 9));
    studio_fixture_fill(scene, "lava", POS(0, 0, 0), POS(9, 2, 9));
    const Patch top = {
        {{4.2f, 2.5f, 5.1f}}, {{1, 0, 0}}, {{0, 0, -1}}, {{0.43f * -0.4f, 0.71f * -0.4f}}};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++)
        assert_lava_as_worked_out(scene, &top, times[i]);
}

static StudioPixel wall_seen_from(const StudioScene *scene, const StudioMaterial *material,
                                  float distance)
{
    const StudioCamera camera = {
        {{4, 4, distance + 0.5f}}, {{4, 4, distance - 1}}, 45, .ortho_height = 1};
    g_autoptr(StudioImage) picture = support_draw(&(StudioFrame){scene, material, camera, 0, 9, 9});
    return studio_image_get(picture, 4, 4);
}

/* A black wall shows nothing but fog. The draw distance is 192. */
static void test_air_fogs_what_is_far_away(void)
{
    static const float distances[] = {60, 86, 115, 130, 150, 175, 192, 400};
    g_autoptr(StudioScene) wall = support_scene(POS(0, 0, 0), POS(8, 8, 0));
    g_auto(StudioBlock) black = studio_block_plain();
    black.name = g_strdup("test:black");
    black.color = 0;
    studio_world_fill(wall->world, wall->world->bounds,
                      (StudioCell){studio_palette_add(&wall->palette, 0, &black, NULL)});
    g_autoptr(StudioMaterial) material = support_material("view.look=day");
    /* Luanti's horizon by day, which the Day look shows a quarter brighter. */
    const vec3s horizon = glms_vec3_scale(studio_vec3((float)support_decode(144 / 255.0),
                                                      (float)support_decode(211 / 255.0),
                                                      (float)support_decode(246 / 255.0)),
                                          1.25f);
    for (size_t i = 0; i < G_N_ELEMENTS(distances); i++) {
        const double fog = 0.86 * pow(support_hermite(0.45 * 192, 192, distances[i]), 1.45);
        const StudioPixel seen = wall_seen_from(wall, material, distances[i]);
        const vec3s expected =
            graded_by_day(support_displayed(glms_vec3_scale(horizon, (float)fog)));
        g_assert_cmpfloat_with_epsilon(seen.r, 255 * expected.x, 2);
        g_assert_cmpfloat_with_epsilon(seen.g, 255 * expected.y, 2);
        g_assert_cmpfloat_with_epsilon(seen.b, 255 * expected.z, 2);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(lava_is_projected_obliquely);
    ADD_TEST(two_phases_drift_for_twelve_seconds_each);
    ADD_TEST(air_fogs_what_is_far_away);
    return g_test_run();
}
