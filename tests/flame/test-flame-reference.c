/* The ramps of real packs, against figures that were worked out apart from Scoria. */
#include "materials/flame/ramp.h"
#include "support/support.h"

static const struct {
    const char *pack;
    guint samples;
    double low, high, core[3], tip[3];
} packs[] = {
    /* clang-format off */
    {.pack = "minetest-game", .samples = 1310, .low = 0.0527, .high = 0.6419,
     .core = {0.9872, 0.6611, 0.0704}, .tip = {0.3397, 0.0255, 0.0030}},
    {.pack = "mineclonia", .samples = 730, .low = 0.0703, .high = 0.6624,
     .core = {0.9304, 0.4958, 0.0400}, .tip = {0.3459, 0.0236, 0.0040}},
    {.pack = "voxelibre", .samples = 730, .low = 0.0703, .high = 0.6624,
     .core = {0.9304, 0.4958, 0.0400}, .tip = {0.3459, 0.0236, 0.0040}},
    {.pack = "refi", .samples = 1799, .low = 0.1262, .high = 0.8611,
     .core = {0.9714, 0.8668, 0.4273}, .tip = {0.3575, 0.0905, 0.0027}},
    {.pack = "dungeonsoup", .samples = 4254, .low = 0.0914, .high = 0.9520,
     .core = {0.9911, 1.0000, 0.3613}, .tip = {0.3588, 0.0543, 0.0000}},
    {.pack = "polygonia-512", .samples = 26615, .low = 0.2963, .high = 0.7118,
     .core = {0.9131, 0.7157, 0.0802}, .tip = {0.7431, 0.2124, 0.0287}},
    /* clang-format on */
};

static void test_real_packs_have_their_known_ramps(void)
{
    const double rounding = 1e-4;
    for (size_t i = 0; i < G_N_ELEMENTS(packs); i++) {
        g_autofree char *path =
            g_build_filename(g_getenv("SCORIA_REFERENCE"), "packs", packs[i].pack, NULL);
        g_autoptr(StudioLibrary) library = support_open_pack(path);
        const StudioFlameRamp ramp =
            studio_flame_ramp(studio_library_get(library, "fire")->artwork);
        g_assert_cmpuint(ramp.samples, ==, packs[i].samples);
        g_assert_cmpfloat_with_epsilon(ramp.low, packs[i].low, rounding);
        g_assert_cmpfloat_with_epsilon(ramp.high, packs[i].high, rounding);
        for (int channel = 0; channel < 3; channel++) {
            g_assert_cmpfloat_with_epsilon(ramp.core.raw[channel], packs[i].core[channel],
                                           rounding);
            g_assert_cmpfloat_with_epsilon(ramp.tip.raw[channel], packs[i].tip[channel], rounding);
        }
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(real_packs_have_their_known_ramps);
    return g_test_run();
}
