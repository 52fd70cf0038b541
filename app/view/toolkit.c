#include "view/toolkit.h"

#include "internal.h"

static const char renderer_variable[] = "GSK_RENDERER";

static bool renderer_is_ours;

/* From 4.14 GTK's own context is GLES, which NVIDIA's driver will not share with a desktop one.
 * Older versions warn about the flag. */
static void prefer_desktop_gl(void)
{
    if (gtk_check_version(4, 14, 0) != NULL)
        return;
    g_autofree char *flags = g_strjoin(",", "gl-prefer-gl", g_getenv("GDK_DEBUG"), NULL);
    g_setenv("GDK_DEBUG", flags, TRUE);
}

/* Left alone, a recent GTK paints with Vulkan on Wayland, and must copy each of the view's frames.
 * The variable is added here because adding one is unsafe once other threads read the environment;
 * changing its value later is not. */
void scoria_view_prepare_toolkit(void)
{
    prefer_desktop_gl();
    renderer_is_ours = !g_getenv(renderer_variable);
    g_setenv(renderer_variable, "opengl", FALSE);
}

static bool has_graphics_card(GdkDisplay *display)
{
    g_autoptr(GdkGLContext) context = gdk_display_create_gl_context(display, NULL);
    if (!context || !gdk_gl_context_realize(context, NULL))
        return false;
    gdk_gl_context_make_current(context);
    const bool software = studio_context_is_software();
    gdk_gl_context_clear_current();
    return !software;
}

/* On the software driver, GTK takes as long to paint the window through OpenGL as Scoria takes to
 * draw the scene. Cairo repaints only what has changed. */
void scoria_view_choose_toolkit_renderer(GdkDisplay *display)
{
    if (renderer_is_ours && !has_graphics_card(display))
        g_setenv(renderer_variable, "cairo", TRUE);
}
