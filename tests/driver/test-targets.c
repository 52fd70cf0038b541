/* What the compositor asks of the driver: how large its targets are, and how long it keeps them. */
#include "support/support.h"

#include <epoxy/gl.h>

static const StudioCamera above = {{{0, 3, 4}}, {{0}}, .fov = 50};

static void test_a_frame_past_the_largest_side_is_drawn_reduced(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_bank();
    g_autoptr(StudioMaterial) material = support_material("");
    StudioComposition composition = {.frame = {scene, material, above, 2, 90, 60}};
    StudioFrame *frame = &composition.frame;
    frame->width = STUDIO_FRAME_MAX_SIDE;
    frame->height = 16;
    g_autoptr(StudioImage) fitting =
        studio_compositor_capture(support_compositor(), &composition, NULL);

    frame->width = STUDIO_FRAME_MAX_SIDE * 3 / 2;
    frame->height = 24;
    GLuint color, framebuffer;
    glCreateRenderbuffers(1, &color);
    glNamedRenderbufferStorage(color, GL_RGBA8, frame->width, frame->height);
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferRenderbuffer(framebuffer, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    g_assert_true(
        studio_compositor_draw_reduced(support_compositor(), &composition, 1, framebuffer, NULL));
    g_autoptr(StudioImage) wide = studio_image_new(frame->width, frame->height);
    glReadPixels(0, 0, wide->width, wide->height, GL_RGBA, GL_UNSIGNED_BYTE, wide->pixels);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &color);

    const float expected = support_mean_color(fitting, fitting->width / 2 - 100, 0, 200, 16).x;
    g_assert_cmpfloat(expected, >, 20);
    g_assert_cmpfloat_with_epsilon(support_mean_color(wide, wide->width / 2 - 150, 0, 300, 24).x,
                                   expected, 2);
}

/* OpenGL cannot list its objects, but Mesa numbers them upwards from 1. */
static int count_buffers(void)
{
    GLuint newest;
    glCreateBuffers(1, &newest);
    glDeleteBuffers(1, &newest);
    int count = 0;
    for (GLuint name = 1; name < newest + 1000; name++)
        count += glIsBuffer(name);
    return count;
}

static void test_lanes_are_freed_when_the_layout_has_no_use_for_them(void)
{
    g_autoptr(StudioScene) scene = studio_fixture_bank();
    g_autoptr(StudioMaterial) material = support_material("");
    StudioComposition composition = {.frame = {scene, material, above, 2, 90, 60}};
    g_autoptr(StudioCompositor) compositor = studio_compositor_new_headless(NULL);
    studio_image_unref(studio_compositor_capture(compositor, &composition, NULL));
    const int alone = count_buffers();
    composition.layout = STUDIO_LAYOUT_LANES;
    studio_image_unref(studio_compositor_capture(compositor, &composition, NULL));
    g_assert_cmpint(count_buffers(), >, alone);
    composition.layout = STUDIO_LAYOUT_SINGLE;
    studio_image_unref(studio_compositor_capture(compositor, &composition, NULL));
    g_assert_cmpint(count_buffers(), ==, alone);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_frame_past_the_largest_side_is_drawn_reduced);
    ADD_TEST(lanes_are_freed_when_the_layout_has_no_use_for_them);
    return g_test_run();
}
