/* The window's view when the driver fails, and the renderer that GTK is given. */
#include "app/driver.h"
#include "support/support.h"
#include "view.h"

#include <epoxy/gl.h>

static const char failure_title[] = "Cannot Draw the View";

static void test_the_next_good_frame_clears_a_failure(void)
{
    ScoriaWindow *window = driver_open_window();
    GtkGLArea *view = GTK_GL_AREA(driver_find(window, "ScoriaView"));
    driver_set_value(window, STUDIO_VIEW_LOOK, STUDIO_LOOK_PLAIN);
    g_autoptr(StudioImage) before = driver_photograph_view(window);

    gtk_gl_area_make_current(view);
    glEnable(0); /* An error, which the next frame finds. */
    gtk_gl_area_queue_render(view);
    WAIT_UNTIL(driver_find(window, failure_title));

    gtk_gl_area_queue_render(view);
    WAIT_UNTIL(!driver_find(window, failure_title));
    g_autoptr(StudioImage) after = driver_photograph_view(window);
    driver_assert_shows(after, before);
    driver_close_window(window);
}

static void assert_painted_by(const char *users_choice, const char *variable, bool cairo)
{
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed();
        return;
    }
    g_setenv("LIBGL_ALWAYS_SOFTWARE", "1", TRUE);
    g_unsetenv("GSK_RENDERER");
    if (users_choice)
        g_setenv("GSK_RENDERER", users_choice, TRUE);
    ScoriaWindow *window = driver_open_window();
    g_assert_cmpstr(g_getenv("GSK_RENDERER"), ==, variable);
    g_assert_cmpint(GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(GTK_NATIVE(window))), ==, cairo);
    driver_close_window(window);
}

static void test_gtk_paints_with_cairo_on_the_software_driver(void)
{
    assert_painted_by(NULL, "cairo", true);
}

static void test_the_users_choice_of_renderer_stands(void)
{
    assert_painted_by("opengl", "opengl", false);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(gtk_paints_with_cairo_on_the_software_driver);
    ADD_TEST(the_users_choice_of_renderer_stands);
    ADD_TEST(the_next_good_frame_clears_a_failure);
    return g_test_run();
}
