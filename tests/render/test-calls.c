/* What the renderer asks of the driver, counted by standing in for libepoxy's function pointers. */
#include "support/support.h"

#include <epoxy/egl.h>

static int draws, flushes;
static const char *driver_name;

static void count_draw(GLenum mode, GLsizei count, GLenum type, const void *indices)
{
    draws++;
    ((PFNGLDRAWELEMENTSPROC)eglGetProcAddress("glDrawElements"))(mode, count, type, indices);
}

static void count_based_draw(GLenum mode, GLsizei count, GLenum type, const void *indices,
                             GLint base)
{
    draws++;
    ((PFNGLDRAWELEMENTSBASEVERTEXPROC)eglGetProcAddress("glDrawElementsBaseVertex"))(
        mode, count, type, indices, base);
}

static void count_flush(void)
{
    flushes++;
    eglGetProcAddress("glFlush")();
}

static const GLubyte *tell_name(GLenum which)
{
    return which == GL_RENDERER ? (const GLubyte *)driver_name
                                : ((PFNGLGETSTRINGPROC)eglGetProcAddress("glGetString"))(which);
}

static StudioImage *draw_on(const char *driver, const StudioFrame *frame)
{
    support_renderer();
    driver_name = driver;
    epoxy_glGetString = tell_name;
    epoxy_glDrawElements = count_draw;
    epoxy_glDrawElementsBaseVertex = count_based_draw;
    epoxy_glFlush = count_flush;
    draws = flushes = 0;
    g_autoptr(StudioRenderer) renderer = studio_renderer_new(NULL);
    StudioImage *picture = studio_renderer_capture(renderer, frame, NULL);
    g_assert_nonnull(picture);
    return picture;
}

static void test_only_the_software_driver_is_flushed(void)
{
    g_autoptr(StudioScene) scene = support_lake(32);
    g_autoptr(StudioMaterial) material = support_material("");
    const StudioFrame frame = {scene, material, studio_scene_get_camera(scene), 0, 640, 400};
    g_autoptr(StudioImage) by_software = draw_on("llvmpipe (LLVM 15.0.6, 256 bits)", &frame);
    g_assert_cmpint(flushes, >, 5);
    const int software_draws = draws;
    g_autoptr(StudioImage) by_card = draw_on("AMD Radeon RX 6600", &frame);
    g_assert_cmpint(flushes, ==, 0);
    g_assert_cmpint(draws, <=, software_draws);
    g_assert_cmpint(support_count_changed(by_software, by_card, 0), ==, 0);
}

static void test_a_lake_of_water_takes_one_call_a_chunk(void)
{
    g_autoptr(StudioScene) scene = support_scene(POS(0, 0, 0), POS(127, 0, 127));
    studio_fixture_fill(scene, "water", POS(0, 0, 0), POS(127, 0, 127));
    g_autoptr(StudioMaterial) material = support_material("view.look=day");
    const StudioFrame frame = {scene, material, studio_scene_get_camera(scene), 0, 320, 200};
    studio_image_unref(draw_on("llvmpipe", &frame));
    g_test_message("%d draw calls", draws);
    g_assert_cmpint(draws, >, 0);
    g_assert_cmpint(draws, <=, (int)scene->world->chunk_count);
}

/* Clear to the mesher, but with a texture that hides all behind it; or else an opaque cube. */
static StudioScene *scattered_cubes(const GArray *cells, bool opaque)
{
    static const uint32_t colors[] = {0xff0000, 0x00ff00, 0x0000ff};
    StudioScene *scene = support_scene(POS(0, 0, 0), POS(23, 23, 23));
    for (guint i = 0; i < G_N_ELEMENTS(colors); i++) {
        g_autoptr(StudioImage) tile = studio_image_new_filled(1, 1, colors[i]);
        g_auto(StudioBlock) block = studio_block_plain();
        block.name = g_strdup_printf("test:color_%u", i);
        block.texture = support_artwork(tile);
        block.opaque = opaque;
        block.light = 6;
        studio_palette_add(&scene->palette, (uint8_t)(i + 1), &block, NULL);
    }
    for (guint i = 0; i < cells->len; i++)
        studio_world_set(scene->world, g_array_index(cells, StudioPos, i),
                         (StudioCell){(uint8_t)(1 + i % G_N_ELEMENTS(colors))});
    return scene;
}

/* The depth test is the judge: faces blended in the right order end as it would have them. */
static void test_batches_keep_the_order_of_blending(void)
{
    const StudioBox bounds = {POS(0, 0, 0), POS(23, 23, 23)};
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(StudioPos));
    for (int i = 0; i < 1500; i++)
        g_array_append_vals(cells, (StudioPos[]){support_random_pos(bounds)}, 1);
    g_autoptr(StudioMaterial) material = support_material("lamps.enabled=false");
    g_autoptr(StudioScene) clear = scattered_cubes(cells, false);
    g_autoptr(StudioScene) opaque = scattered_cubes(cells, true);
    for (int round = 0; round < 12; round++) {
        StudioPos eye;
        do
            eye = support_random_pos(studio_box_grow(bounds, round % 2 * 20));
        while (studio_world_get(clear->world, eye).block);
        const StudioCamera camera = {
            glms_vec3_adds(studio_pos_to_vec3(eye), 0.21f), {{11.3f, 12.1f, 11.7f}}, .fov = 70};
        g_autoptr(StudioImage) blended =
            support_draw(&(StudioFrame){clear, material, camera, 0, 200, 200});
        g_autoptr(StudioImage) tested =
            support_draw(&(StudioFrame){opaque, material, camera, 0, 200, 200});
        g_autoptr(StudioImage) black = studio_image_new(200, 200);
        g_assert_cmpint(support_count_changed(tested, black, 0.1f), >, 2000);
        /* Along an edge, two faces can claim a pixel at one depth. */
        g_assert_cmpint(support_count_changed(blended, tested, 0.1f), <, 40);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(batches_keep_the_order_of_blending);
    ADD_TEST(only_the_software_driver_is_flushed);
    ADD_TEST(a_lake_of_water_takes_one_call_a_chunk);
    return g_test_run();
}
