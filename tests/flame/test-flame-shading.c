/* Pictures of fire against Goanna's formulas, worked out here with nothing from the shaders. The
 * fire is at the origin, where its flicker has no offset. */
#include "materials/flame/ramp.h"
#include "materials/flame/settings.h"
#include "support/support.h"

enum {
    SIDE = 128,
    ART = 16,
};

static double mix(double a, double b, double share)
{
    return a + (b - a) * share;
}

static vec3s hue(vec3s color)
{
    return glms_vec3_divs(color, fmaxf(glms_vec3_max(color), 0.0001f));
}

/* Bilinear. Outside the image is clear if `bordered`, and else as its edge. */
static double alpha_at(const StudioImage *image, double u, double v, bool bordered)
{
    const double x = u * image->width - 0.5;
    const double y = v * image->height - 0.5;
    double sum = 0;
    for (int row = (int)floor(y); row <= (int)floor(y) + 1; row++) {
        for (int column = (int)floor(x); column <= (int)floor(x) + 1; column++) {
            const int near_column = CLAMP(column, 0, image->width - 1);
            const int near_row = CLAMP(row, 0, image->height - 1);
            if (!bordered || (column == near_column && row == near_row))
                sum += (1 - fabs(x - column)) * (1 - fabs(y - row)) *
                       studio_image_get(image, near_column, near_row).a / 255.0;
        }
    }
    return sum;
}

typedef struct {
    StudioImage *levels[3];
    double low, high, energy, time;
    vec3s core, tip;
    vec3s absorption; /* Of the water, for each node. */
} Fire;

/* Where a ray along −z meets a quad. */
typedef struct {
    double u, v, z;
} Hit;

static double flicker_at(const Fire *fire, double h)
{
    const double w = 2 * G_PI * fire->time / 60;
    return 1 + (0.35 + 0.65 * h) *
                   (0.09 * sin(59 * w - 5 * h) + 0.05 * sin(113 * w - 9 * h) + 0.03 * sin(167 * w));
}

static double coverage_at(const Fire *fire, const Hit *hit)
{
    return support_hermite(0.45, 0.95, alpha_at(fire->levels[0], hit->u, hit->v, true));
}

static vec3s halo_at(const Fire *fire, const Hit *hit)
{
    const double blurred = mix(alpha_at(fire->levels[1], hit->u, hit->v, false),
                               alpha_at(fire->levels[2], hit->u, hit->v, false), 0.6);
    const double glow = 0.3 * fire->energy * flicker_at(fire, 1 - hit->v) *
                        fmax(0, blurred - coverage_at(fire, hit));
    return glms_vec3_scale(hue(fire->core), glow < 0.002 ? 0 : (float)glow);
}

static vec3s body_at(const Fire *fire, const Hit *hit, double *opacity)
{
    const vec3s art = studio_pixel_to_linear(
        studio_image_get(fire->levels[0], (int)(hit->u * ART), (int)(hit->v * ART)));
    const double h = 1 - hit->v;
    const double flicker = flicker_at(fire, h);
    const double y = 0.2126 * art.x + 0.7152 * art.y + 0.0722 * art.z;
    const double place = CLAMP((y - fire->low) / fmax(fire->high - fire->low, 0.001), 0, 1);
    const double steady = CLAMP(1.1 * place - 0.3 * h + 0.12, 0, 1);
    const double q = CLAMP(steady + 0.6 * (flicker - 1), 0, 1);
    vec3s color;
    for (int i = 0; i < 3; i++) {
        const double cool = mix(hue(fire->tip).raw[i], hue(art).raw[i], support_hermite(0, 0.5, q));
        const double hot = mix(hue(fire->core).raw[i], 1, 0.35);
        color.raw[i] = (float)(mix(cool, hot, 0.65 * support_hermite(0.55, 1, q)) *
                               glms_vec3_max(art) * mix(0.75, 2.8, q * q) * fire->energy * flicker);
    }
    const double coverage = coverage_at(fire, hit);
    *opacity = coverage < 0.004 ? 0 : coverage * mix(0.65, 0.97, q);
    return color;
}

static const float eye_z = 3;

static vec3s through_water(const Fire *fire, vec3s color, vec2s point, const Hit *hit)
{
    const float way = glms_vec3_norm(studio_vec3(point.x, point.y, eye_z - (float)hit->z));
    for (int i = 0; i < 3; i++)
        color.raw[i] *= expf(-fire->absorption.raw[i] * way);
    return color;
}

/* Seen along −z, two of a standing fire's sides are edge on. The rest are in drawing order. */
static vec3s light_at(const Fire *fire, vec2s point)
{
    const double x = point.x;
    const double side_v = 0.5 - point.y / (2 * 0.4924);
    const double out = mix(0.3132, 0.4868, side_v);
    const Hit hits[] = {
        {.u = 0.5 + x, .v = side_v, .z = -out},
        {.u = 0.5 - x, .v = side_v, .z = out},
        {.u = 0.5 + x / (2 * 0.35355), .v = 0.5 - point.y, .z = -x},
        {.u = 0.5 + x / (2 * 0.35355), .v = 0.5 - point.y, .z = x},
    };
    vec3s light = {0};
    for (int bodies = 0; bodies < 2; bodies++) {
        for (const Hit *hit = hits; hit < hits + G_N_ELEMENTS(hits); hit++) {
            if (fabs(hit->u - 0.5) >= 0.5 || fabs(hit->v - 0.5) >= 0.5)
                continue;
            double opacity = 0;
            const vec3s color = through_water(
                fire, bodies ? body_at(fire, hit, &opacity) : halo_at(fire, hit), point, hit);
            light =
                bodies ? glms_vec3_lerp(light, color, (float)opacity) : glms_vec3_add(light, color);
        }
    }
    return light;
}

static StudioScene *lone_fire(void)
{
    StudioScene *scene = support_scene(POS(-4, -4, -4), POS(4, 4, 4));
    support_put(scene, "basic_flame", POS(0, 0, 0));
    return scene;
}

/* The picture is `nodes` across. */
static StudioImage *draw_from(const StudioScene *scene, const StudioMaterial *material, double time,
                              float distance, float nodes)
{
    const StudioCamera camera = {.eye = {{0, 0, distance}},
                                 .target = {{0, 0, distance - 1}},
                                 .fov = 45,
                                 .ortho_height = nodes};
    return support_draw(&(StudioFrame){.scene = scene,
                                       .material = material,
                                       .camera = camera,
                                       .time = time,
                                       .width = SIDE,
                                       .height = SIDE});
}

static StudioImage *draw(const StudioScene *scene, const StudioMaterial *material, double time)
{
    return draw_from(scene, material, time, eye_z, 1);
}

/* Warm colours, with clear, faint and solid texels. */
static StudioImage *random_art(void)
{
    static const uint8_t alphas[] = {0, 0, 90, 200, 255, 255};
    StudioImage *art = studio_image_new(ART, ART);
    for (size_t i = 0; i < studio_image_area(art); i++) {
        const int red = support_random(60, 255);
        art->pixels[i].r = (uint8_t)red;
        art->pixels[i].g = (uint8_t)support_random(0, red);
        art->pixels[i].b = (uint8_t)support_random(0, red / 2);
        art->pixels[i].a = alphas[support_random(0, G_N_ELEMENTS(alphas) - 1)];
    }
    return art;
}

/* A range of 0 to 0 in `fire` stands for the measured one. */
static void assert_as_worked_out(const StudioScene *scene, const char *settings, Fire fire)
{
    g_autoptr(StudioImage) art = random_art();
    g_autoptr(StudioImage) half = studio_image_halve(art);
    g_autoptr(StudioImage) quarter = studio_image_halve(half);
    g_autoptr(StudioMaterial) material = support_material(settings);
    support_set_image(material, &studio_fire_role, art);
    const StudioFlameRamp ramp =
        studio_flame_ramp(studio_material_get_artwork(material, &studio_fire_role));
    fire.levels[0] = art;
    fire.levels[1] = half;
    fire.levels[2] = quarter;
    fire.core = studio_color_decode(ramp.core);
    fire.tip = studio_color_decode(ramp.tip);
    fire.low = fire.high > 0 ? fire.low : ramp.low;
    fire.high = fire.high > 0 ? fire.high : ramp.high;

    g_autoptr(StudioImage) picture = draw(scene, material, fire.time);
    double error = 0;
    int far_off = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const vec2s point = {
                {((float)x + 0.5f) / SIDE - 0.5f, 0.5f - ((float)y + 0.5f) / SIDE}};
            const vec3s expected = glms_vec3_scale(support_displayed(light_at(&fire, point)), 255);
            const float off = glms_vec3_max(
                glms_vec3_abs(glms_vec3_sub(support_mean_color(picture, x, y, 1, 1), expected)));
            error += off;
            far_off += off > 4;
        }
    }
    g_test_message("Mean error %.2f, %d pixels far off", error / (SIDE * SIDE), far_off);
    g_assert_cmpfloat(error / (SIDE * SIDE), <, 0.7);
    g_assert_cmpint(far_off, <, SIDE * SIDE / 200);
}

#define LEVEL_13_ENERGY (0.8 + 0.4 * 13 / 14)

static void test_halos_and_bodies_follow_the_formulas(void)
{
    static const double times[] = {0, 0.37, 41.7, 3600.2};
    g_autoptr(StudioScene) scene = lone_fire();
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++)
        assert_as_worked_out(scene, "", (Fire){.energy = LEVEL_13_ENERGY, .time = times[i]});
}

static void test_sliders_set_the_range_and_the_energy(void)
{
    g_autoptr(StudioScene) scene = lone_fire();
    assert_as_worked_out(scene, "flame.heat_low=0.2 flame.heat_high=0.3 flame.energy=0.6",
                         (Fire){.low = 0.2, .high = 0.3, .energy = LEVEL_13_ENERGY / 2, .time = 1});
}

/* The plain look has no fog, so only absorption shows. */
static void test_water_absorbs_body_and_halo(void)
{
    g_autoptr(StudioScene) scene = lone_fire();
    studio_fixture_flood(scene, 4);
    assert_as_worked_out(scene, "",
                         (Fire){.energy = LEVEL_13_ENERGY, .absorption = {{0.45f, 0.11f, 0.05f}}});
    assert_as_worked_out(scene, "view.channel=emission", (Fire){.energy = LEVEL_13_ENERGY});
}

static void test_clay_and_other_channels_show_no_flame(void)
{
    g_autoptr(StudioScene) scene = lone_fire();
    g_autoptr(StudioScene) empty = support_scene(POS(-4, -4, -4), POS(4, 4, 4));
    static const char *const views[] = {"view.channel=light", "view.clay=true"};
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autoptr(StudioMaterial) material = support_material(views[i]);
        g_autoptr(StudioImage) with = draw(scene, material, 0);
        g_autoptr(StudioImage) without = draw(empty, material, 0);
        g_assert_cmpint(support_count_changed(with, without, 0), ==, 0);
    }
}

/* The middle pixel of a fire whose art is all pure green, with this alpha. */
static StudioPixel green_fire(const char *settings, uint8_t alpha, float distance, float nodes)
{
    g_autoptr(StudioScene) scene = lone_fire();
    g_autoptr(StudioImage) art = studio_image_new(ART, ART);
    for (size_t i = 0; i < studio_image_area(art); i++)
        art->pixels[i] = (StudioPixel){.g = UINT8_MAX, .a = alpha};
    g_autoptr(StudioMaterial) material = support_material(settings);
    support_set(material, "flame.energy=0.2"); /* So that the tone curve keeps the hues apart. */
    support_set_image(material, &studio_fire_role, art);
    g_autoptr(StudioImage) picture = draw_from(scene, material, 0, distance, nodes);
    return studio_image_get(picture, SIDE / 2, SIDE / 2);
}

/* Such art cannot be measured, so its halo has the default core's yellow. */
static void test_faint_art_is_all_halo_close_up_and_all_body_from_afar(void)
{
    const StudioPixel near = green_fire("", 100, eye_z, 1);
    const StudioPixel far = green_fire("", 100, eye_z, 16);
    g_assert_cmpint(near.r, >, near.g);
    g_assert_cmpint(far.g, >, far.r + 10);
}

/* The draw distance is 192, and the fog is dark blue at night. */
static void test_air_fogs_the_body_and_not_the_halo(void)
{
    const char *night = "view.look=night";
    g_assert_cmpint(green_fire(night, 255, 190, 1).g, <, green_fire(night, 255, 10, 1).g * 2 / 3);
    g_assert_cmpint(green_fire(night, 100, 190, 1).g, ==, green_fire(night, 100, 10, 1).g);
}

/* 0 for red, 1 for green and 2 for blue. */
static int strongest_channel(const StudioScene *scene, const StudioMaterial *material, double time)
{
    g_autoptr(StudioImage) picture = draw(scene, material, time);
    const vec3s mean = support_mean_color(picture, 0, 0, SIDE, SIDE);
    return mean.x > fmaxf(mean.y, mean.z) ? 0 : mean.y > mean.z ? 1 : 2;
}

/* Three frames last 333 ms each, so the strip drifts against the seconds until the minute ends. */
static void test_frames_play_on_the_minutes_clock(void)
{
    static const struct {
        double time;
        int frame;
    } moments[] = {{0, 0},     {0.332, 0}, {0.334, 1}, {0.667, 2}, {0.9995, 0},
                   {59.93, 2}, {59.95, 0}, {60.3, 0},  {60.34, 1}, {600.1, 0}};
    g_autoptr(StudioImage) strip =
        support_strip(4, (const uint32_t[]){0x800000, 0x008000, 0x000080}, 3);
    g_autoptr(StudioScene) scene = lone_fire();
    /* Hot art keeps most of its own hue. */
    g_autoptr(StudioMaterial) material = support_material("flame.heat_low=0 flame.heat_high=0.03");
    support_set_image(material, &studio_fire_role, strip);
    for (size_t i = 0; i < G_N_ELEMENTS(moments); i++) {
        g_autoptr(StudioImage) picture = draw(scene, material, moments[i].time);
        const vec3s mean = support_mean_color(picture, 0, 0, SIDE, SIDE);
        const int frame = mean.z > mean.y ? 2 : mean.y > mean.x + 60 ? 1 : 0;
        g_assert_cmpint(frame, ==, moments[i].frame);
    }
}

static void test_a_blocks_own_texture_shows_until_there_is_fire_art(void)
{
    g_autoptr(StudioScene) scene = lone_fire();
    g_autoptr(StudioImage) blue = studio_image_new_filled(4, 4, 0x1020c0);
    g_autoptr(StudioImage) green = studio_image_new_filled(4, 4, 0x10c020);
    StudioBlock *block = &scene->palette.blocks[studio_world_get(scene->world, POS(0, 0, 0)).block];
    studio_artwork_unref(block->texture);
    block->texture = support_artwork(blue);
    g_autoptr(StudioMaterial) material = support_material("");
    g_assert_cmpint(strongest_channel(scene, material, 0), ==, 2);
    support_set_image(material, &studio_fire_role, green);
    g_assert_cmpint(strongest_channel(scene, material, 0), ==, 1);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(halos_and_bodies_follow_the_formulas);
    ADD_TEST(sliders_set_the_range_and_the_energy);
    ADD_TEST(water_absorbs_body_and_halo);
    ADD_TEST(clay_and_other_channels_show_no_flame);
    ADD_TEST(faint_art_is_all_halo_close_up_and_all_body_from_afar);
    ADD_TEST(air_fogs_the_body_and_not_the_halo);
    ADD_TEST(frames_play_on_the_minutes_clock);
    ADD_TEST(a_blocks_own_texture_shows_until_there_is_fire_art);
    return g_test_run();
}
