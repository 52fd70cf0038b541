/* Contexts that need no display: sharing one on a thread, and drawing on several threads. */
#include "support/support.h"

#include <epoxy/egl.h>
#include <malloc.h>
#include <stdatomic.h>

enum {
    THREADS = 4,
    ROUNDS = 200,
    SIDE = 16,
};

static const StudioCamera camera = {{{0, 3, 4}}, {{0}}, .fov = 50};

static StudioImage *draw_bank_at(StudioCompositor *compositor, int width)
{
    static StudioScene *scene;
    static StudioMaterial *material;
    if (!scene) {
        scene = studio_fixture_bank();
        material = studio_material_new();
    }
    const StudioComposition composition = {
        .frame = {scene, material, camera, 2, width, SIDE},
    };
    g_autoptr(GError) error = NULL;
    StudioImage *picture = studio_compositor_capture(compositor, &composition, &error);
    g_assert_no_error(error);
    return picture;
}

static StudioImage *draw_bank(StudioCompositor *compositor)
{
    return draw_bank_at(compositor, SIDE);
}

static StudioCompositor *open_compositor(void)
{
    g_autoptr(GError) error = NULL;
    StudioCompositor *compositor = studio_compositor_new_headless(&error);
    g_assert_no_error(error);
    return compositor;
}

static void assert_draws(StudioCompositor *compositor, const StudioImage *expected)
{
    g_autoptr(StudioImage) picture = draw_bank(compositor);
    g_assert_cmpint(support_count_changed(picture, expected, 0), ==, 0);
}

static void test_a_thread_shares_one_context_until_its_last_user_is_freed(void)
{
    StudioCompositor *first = open_compositor();
    EGLContext context = eglGetCurrentContext();
    g_autoptr(StudioImage) expected = draw_bank(first);

    StudioCompositor *inner = open_compositor();
    assert_draws(inner, expected);
    studio_compositor_free(inner);
    assert_draws(first, expected);

    StudioCompositor *last = open_compositor();
    g_assert_true(eglGetCurrentContext() == context);
    studio_compositor_free(first);
    assert_draws(last, expected);
    studio_compositor_free(last);
    g_assert_true(eglGetCurrentContext() == EGL_NO_CONTEXT);
}

static void run_on_threads(GThreadFunc work, gpointer data)
{
    GThread *threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = g_thread_new("draw", work, data);
    for (int i = 0; i < THREADS; i++)
        g_thread_join(threads[i]);
}

static gpointer draw_many(gpointer expected)
{
    g_autoptr(StudioCompositor) compositor = open_compositor();
    for (int i = 0; i < ROUNDS; i++) {
        studio_image_unref(draw_bank_at(compositor, SIDE + 1));
        assert_draws(compositor, expected);
    }
    return NULL;
}

/* Tiny frames of changing size spend their time making targets, queueing work and reading it back,
 * which is where llvmpipe races.
 * This thread keeps its own context meanwhile, which must hold up none of the others. */
static void test_threads_draw_at_once_and_get_the_same_pixels(void)
{
    mallopt(M_PERTURB, 0x4d); /* Spoils freed memory, so that reading it is fatal. */
    g_autoptr(StudioCompositor) compositor = open_compositor();
    g_autoptr(StudioImage) expected = draw_bank(compositor);
    run_on_threads(draw_many, expected);
    assert_draws(compositor, expected);
}

static PFNGLDELETETEXTURESPROC delete_textures;
static atomic_int threads_inside, visits;

static void delete_textures_slowly(GLsizei count, const GLuint *textures)
{
    g_assert_cmpint(++threads_inside, ==, 1);
    visits++;
    g_usleep(200);
    delete_textures(count, textures);
    threads_inside--;
}

static gpointer draw_with_renderer(gpointer frame)
{
    for (int i = 0; i < 3; i++) {
        g_autoptr(StudioHeadless) context = studio_headless_new(NULL);
        g_autoptr(StudioRenderer) renderer = studio_renderer_new(NULL);
        studio_image_unref(studio_renderer_capture(renderer, frame, NULL));
    }
    return NULL;
}

/* The crash above needs luck, and this needs none: it lingers in a call that both drawing and
 * freeing make. */
static void test_no_two_threads_are_inside_the_software_driver(void)
{
    /* This also makes epoxy look the function up. */
    studio_compositor_free(open_compositor());
    g_autoptr(StudioCompositor) compositor = open_compositor();
    if (!studio_context_is_software()) {
        g_test_skip("A graphics card needs no turns");
        return;
    }
    g_autoptr(StudioScene) scene = studio_fixture_bank();
    g_autoptr(StudioMaterial) material = studio_material_new();
    StudioFrame frame = {scene, material, camera, 2, SIDE, SIDE};
    delete_textures = glDeleteTextures;
    glDeleteTextures = delete_textures_slowly;
    run_on_threads(draw_with_renderer, &frame);
    glDeleteTextures = delete_textures;
    g_assert_cmpint(visits, >, THREADS);
}

static EGLDisplay software_display(void)
{
    EGLDeviceEXT devices[16];
    EGLint count = 0;
    g_assert_true(eglQueryDevicesEXT(G_N_ELEMENTS(devices), devices, &count));
    for (EGLint i = 0; i < count; i++)
        if (strstr(eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS), "EGL_MESA_device_software"))
            return eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL);
    g_assert_not_reached();
}

static void test_asking_for_software_opens_the_software_device_itself(void)
{
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed();
        return;
    }
    g_setenv("LIBGL_ALWAYS_SOFTWARE", "True", TRUE);
    g_autoptr(StudioCompositor) compositor = open_compositor();
    g_assert_true(eglGetCurrentDisplay() == software_display());
    g_assert_true(studio_context_is_software());
    studio_image_unref(draw_bank(compositor));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_thread_shares_one_context_until_its_last_user_is_freed);
    ADD_TEST(threads_draw_at_once_and_get_the_same_pixels);
    ADD_TEST(no_two_threads_are_inside_the_software_driver);
    ADD_TEST(asking_for_software_opens_the_software_device_itself);
    return g_test_run();
}
