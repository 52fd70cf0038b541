/* Draws a material in the Pool preset, in an OpenGL context and a framebuffer of its own.
 *
 *   cc draw-material.c $(pkg-config --cflags --libs studio epoxy) -o draw-material
 *   ./draw-material my.material.json pool.png
 */
#include <epoxy/egl.h>
#include <epoxy/gl.h>
#include <stdlib.h>
#include <studio.h>

enum {
    WIDTH = 1280,
    HEIGHT = 800,
};

/* A game would use its window's context. Any OpenGL 4.5 core context will do. */
static bool make_context(void)
{
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5,
                                     EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    return context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

static GLuint make_framebuffer(void)
{
    GLuint color;
    GLuint framebuffer;
    glCreateRenderbuffers(1, &color);
    glNamedRenderbufferStorage(color, GL_RGBA8, WIDTH, HEIGHT);
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferRenderbuffer(framebuffer, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    return framebuffer;
}

static bool draw(const char *material_path, const char *picture_path, GError **error)
{
    g_autoptr(StudioMaterial) material = studio_material_load(material_path, error);
    g_autoptr(StudioRenderer) renderer = material ? studio_renderer_new(error) : NULL;
    if (!renderer)
        return false;

    g_autoptr(StudioScene) scene = studio_preset_load("pool");
    studio_scene_apply_profile(scene, studio_material_get_profile(material));
    const StudioFrame frame = {
        .scene = scene,
        .material = material,
        .camera = studio_scene_get_camera(scene),
        .time = 0,
        .width = WIDTH,
        .height = HEIGHT,
    };
    if (!studio_renderer_draw(renderer, &frame, make_framebuffer(), error))
        return false;

    /* OpenGL counts rows from the bottom. */
    g_autoptr(StudioImage) picture = studio_image_new(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++)
        glReadPixels(0, HEIGHT - 1 - y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &picture->pixels[studio_image_index(picture, 0, y)]);
    return studio_png_save(picture, picture_path, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (argc != 3)
        g_printerr("Usage: draw-material MATERIAL PICTURE.png\n");
    else if (!make_context())
        g_printerr("There is no OpenGL 4.5 here\n");
    else if (!draw(argv[1], argv[2], &error))
        g_printerr("%s\n", error->message);
    else
        return EXIT_SUCCESS;
    return EXIT_FAILURE;
}
