/* Exports the lava of each reference pack under four tunings, and prints how near each comes. */
#include "bench/bench.h"

enum {
    TUNINGS = 4,
    MOST_PACKS = 64,
};

static const struct {
    const char *name;
    double emission, range;
} tunings[TUNINGS] = {
    {"glow x0.55", 0.55, 1}, {"glow x1.5", 1.5, 1}, {"range x1.6", 1, 1.6}, {"range x0.6", 1, 0.6}};

static StudioImage *render(const char *option, const char *path)
{
    CLI_OK("render", option, path, "-o", support_path("picture.png"));
    return support_read_png(support_path("picture.png"));
}

/* Returns the fitted error over the untouched. */
static double measure(const char *lava, const StudioImage *untouched, int tuning, double *slowest)
{
    g_autoptr(StudioArtwork) artwork = studio_artwork_load(lava, NULL);
    g_autoptr(StudioMaterial) material = studio_material_new();
    studio_textures_hold(&material->textures, &studio_lava_role, artwork);
    studio_material_set(material, &studio_lava_emission, 4.8 * tunings[tuning].emission);
    STUDIO_EACH (StudioSetting, setting,
                 STUDIO_LIST(StudioSetting, &studio_lava_crust_low, &studio_lava_crust_high))
        studio_material_set(material, setting,
                            MIN(studio_material_get(material, setting) * tunings[tuning].range, 1));
    const char *path = support_path("tuned.material.json");
    g_assert_true(studio_material_save(material, path, NULL));

    support_succeed(RUN("rm", "-rf", support_path("pack")));
    g_autoptr(GTimer) timer = g_timer_new();
    CLI_OK("export", "--material", path, "--format", "pack", "-o", support_path("pack"));
    *slowest = MAX(*slowest, g_timer_elapsed(timer, NULL));
    g_autoptr(StudioImage) wanted = render("--material", path);
    g_autoptr(StudioImage) fitted = render("--pack", support_path("pack"));
    const double before = studio_mean_error(wanted, untouched);
    const double after = studio_mean_error(wanted, fitted);
    g_print(" %.1f → %.1f |", before, after);
    return after / before;
}

static void run(void)
{
    g_autofree char *path = g_build_filename(g_getenv("SCORIA_REFERENCE"), "calibration.tsv", NULL);
    g_autofree char *table = support_read_text(path);
    g_auto(GStrv) rows = g_strsplit(g_strstrip(table), "\n", MOST_PACKS);
    double ratios[TUNINGS][MOST_PACKS];
    size_t count = 0;
    for (char **row = rows + 1; *row; row++, count++) {
        g_auto(GStrv) columns = g_strsplit(*row, "\t", -1);
        g_autofree char *lava =
            g_build_filename(g_getenv("SCORIA_REFERENCE"), "packs", columns[0], columns[1], NULL);
        g_autoptr(StudioImage) untouched = render("--lava", lava);
        double slowest = 0;
        g_print("| %s | %s |", columns[0], columns[3]);
        for (int tuning = 0; tuning < TUNINGS; tuning++)
            ratios[tuning][count] = measure(lava, untouched, tuning, &slowest);
        g_print(" %.1f s |\n", slowest);
    }
    for (int tuning = 0; count > 0 && tuning < TUNINGS; tuning++) {
        const double median = support_median(ratios[tuning], count);
        bench_report(median, "", 0.5, "%s: the median share of error left (worst %.2f)",
                     tunings[tuning].name, ratios[tuning][count - 1]);
    }
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, run);
}
