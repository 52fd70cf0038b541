/* What the tests share. */
#pragma once

#include "studio.h"

#include <json-glib/json-glib.h>

/* files.c */

/* Gives each test folders of its own, and makes random tests repeatable unless --seed is given. */
void support_init(int *argc, char ***argv);
/* Registers the function test_NAME. */
#define ADD_TEST(name) g_test_add_func("/" #name, test_##name)

int support_random(int from, int to_inclusive);
float support_random_float(float from, float to);

/* In this test's scratch folder. The strings last until the program ends. */
const char *support_path(const char *name);
const char *support_write(const char *name, const void *data, size_t size);
const char *support_write_text(const char *name, const char *text);
const char *support_write_png(const char *name, const StudioImage *image);

/* Fails the test unless the error is set and its message has the fragment, then clears it. */
#define assert_error_says(error, fragment) support_assert_says(error, fragment, G_STRLOC)
void support_assert_says(GError **error, const char *fragment, const char *where);

/* pictures.c */

StudioImage *support_flat_image(int width, int height, uint32_t rgb);

/* The game's control tile: plates of dark rock in orange melt. */
StudioImage *support_rocky_image(void);
StudioArtwork *support_artwork(const StudioImage *image);

/* The control tile in the plain look, with further "KEY=VALUE" settings separated by spaces. */
StudioMaterial *support_material(const char *settings);
void support_set(StudioMaterial *material, const char *settings);
void support_set_image(StudioMaterial *material, StudioRole role, const StudioImage *image);

/* One context and renderer serve a whole test program. Having none is a failure. */
StudioRenderer *support_renderer(void);
StudioImage *support_draw(const StudioFrame *frame);
StudioImage *support_read_png(const char *path);

/* R + G + B, each from 0 to 1. */
float support_brightness(StudioPixel pixel);

/* Over a rectangle, each from 0 to 255. */
vec3s support_mean_color(const StudioImage *picture, int left, int top, int width, int height);

/* The pixels whose summed RGB difference, each from 0 to 1, is over the threshold. */
int support_count_changed(const StudioImage *a, const StudioImage *b, float threshold);

/* scenes.c */

StudioScene *support_scene(StudioPos min, StudioPos max);

/* Fills a box with a built-in block such as "stone" or "lava". */
void support_fill(StudioScene *scene, const char *name, StudioPos min, StudioPos max);
void support_put(StudioScene *scene, const char *name, StudioPos pos);
void support_settle(StudioScene *scene);

/* One lava source at (x, 1, 0), spread over a stone floor at y = 0. */
StudioScene *support_spread(int x);

/* Rough stone with a few sources of lava and water, not yet settled. */
StudioScene *support_random_scene(void);

/* The game's portal study: a 3×4 Nether sheet in a frame at z = 0 with columns behind it, and a
 * 3×3 End sheet in a frame at y = 0, under a camera that sees both. */
StudioScene *support_portal_study(void);

/* The study's flat violet for the Nether sheet, with this alpha. */
void support_set_nether_alpha(StudioMaterial *material, uint8_t alpha);

#define POS(x, y, z) studio_pos(x, y, z)

/* program.c */

typedef struct {
    int status;
    char *out, *err;
} SupportRun;

void support_run_clear(SupportRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SupportRun, support_run_clear)

SupportRun support_run(const char *const *words);
#define RUN(...) support_run((const char *const[]){__VA_ARGS__, NULL})
#define CLI(...) RUN(g_getenv("SCORIA_CLI"), __VA_ARGS__)

/* Fails the test unless the program succeeded, and returns the JSON that it printed, if any. */
JsonObject *support_succeed(SupportRun run);
#define CLI_OK(...) g_assert_null(support_succeed(CLI(__VA_ARGS__)))
