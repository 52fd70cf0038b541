/* Contexts that need no display: sharing one on a thread, and drawing on several threads. */
#include "support/support.h"

#include <epoxy/egl.h>

static StudioImage *draw_bank(StudioCompositor *compositor)
{
    g_autoptr(StudioScene) scene = studio_fixture_bank();
    g_autoptr(StudioMaterial) material = support_material("");
    const StudioComposition composition = {
        .frame = {scene, material, {{{0, 3, 4}}, {{0}}, .fov = 50}, 2, 96, 64},
    };
    g_autoptr(GError) error = NULL;
    StudioImage *picture = studio_compositor_capture(compositor, &composition, &error);
    g_assert_no_error(error);
    return picture;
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

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_thread_shares_one_context_until_its_last_user_is_freed);
    return g_test_run();
}
