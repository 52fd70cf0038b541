/* The window's view when the driver fails, the memory that it keeps, and the renderer that GTK is
 * given. */
#include "app/driver.h"
#include "support/support.h"
#include "view/view.h"

#include <epoxy/gl.h>
#include <malloc.h>

static const char failure_title[] = "Cannot Draw the View";

static gboolean raise_gl_error(void)
{
    glEnable(0);
    return FALSE;
}

static void test_the_next_good_frame_clears_a_failure(void)
{
    ScoriaWindow *window = driver_open_window();
    GtkGLArea *view = GTK_GL_AREA(driver_find(window, "ScoriaView"));
    driver_set_value(window, &studio_view_look, STUDIO_LOOK_PLAIN);
    g_autoptr(StudioImage) before = driver_photograph_view(window);

    const gulong spoiler = g_signal_connect(view, "render", G_CALLBACK(raise_gl_error), NULL);
    gtk_gl_area_queue_render(view);
    WAIT_UNTIL(driver_find(window, failure_title));

    g_signal_handler_disconnect(view, spoiler);
    gtk_gl_area_queue_render(view);
    WAIT_UNTIL(!driver_find(window, failure_title));
    g_autoptr(StudioImage) after = driver_photograph_view(window);
    driver_assert_shows(after, before);
    driver_close_window(window);
}

static long resident_megabytes(void)
{
    g_autofree char *text = support_read_text("/proc/self/status");
    return strtol(strstr(text, "RssAnon:") + strlen("RssAnon:"), NULL, 10) / 1024;
}

/* Blocks that stay in use lie among the freed ones, so the heap cannot simply shrink. */
static void test_freed_memory_goes_back_to_the_system(void)
{
    enum {
        BLOCKS = 4096,
        BLOCK_SIZE = 64 * 1024,
        KEPT_ONE_IN = 32
    };
    ScoriaWindow *window = driver_open_window();
    static char *blocks[BLOCKS];
    const size_t heap_before = mallinfo2().uordblks;
    for (int i = 0; i < BLOCKS; i++)
        blocks[i] = memset(g_malloc(BLOCK_SIZE), 1, BLOCK_SIZE);
    const bool on_system_heap = mallinfo2().uordblks > heap_before;
    const long full = resident_megabytes();
    for (int i = 0; i < BLOCKS; i++)
        if (i % KEPT_ONE_IN)
            g_clear_pointer(&blocks[i], g_free);

    gtk_gl_area_queue_render(GTK_GL_AREA(driver_find(window, "ScoriaView")));
    if (on_system_heap)
        WAIT_UNTIL(resident_megabytes() < full - 150);
    else
        g_test_skip("A sanitizer has replaced the C library's heap");
    for (int i = 0; i < BLOCKS; i++)
        g_free(blocks[i]);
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
    ADD_TEST(freed_memory_goes_back_to_the_system);
    ADD_TEST(the_next_good_frame_clears_a_failure);
    return g_test_run();
}
