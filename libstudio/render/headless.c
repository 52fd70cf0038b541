#include "render/headless.h"

#include "base/error.h"
#include "config.h"

#include <epoxy/egl.h>
#include <glib/gi18n-lib.h>

enum {
    MAX_DEVICES = 16
};

struct StudioHeadless {
    EGLDisplay display;
    EGLContext context;
};

/* Held for a context's life. Mesa 22's software driver can crash if two threads draw at once. */
static GRecMutex turn;

static StudioHeadless *open_display(EGLenum platform, void *native)
{
    /* clang-format off */
    static const EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 5,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE,
    };
    /* clang-format on */
    EGLDisplay display = eglGetPlatformDisplayEXT(platform, native, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL) ||
        !eglBindAPI(EGL_OPENGL_API))
        return NULL;
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (context == EGL_NO_CONTEXT)
        return NULL;
    if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglDestroyContext(display, context);
        return NULL;
    }
    return g_memdup2(&(StudioHeadless){display, context}, sizeof(StudioHeadless));
}

static bool has_client_extension(const char *name)
{
    return epoxy_extension_in_string(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), name);
}

/* The surfaceless platform alone can land on the software driver of a machine that has a card. */
static StudioHeadless *open_graphics_card(void)
{
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!has_client_extension("EGL_EXT_platform_device") ||
        !eglQueryDevicesEXT(MAX_DEVICES, devices, &count))
        return NULL;
    StudioHeadless *headless = NULL;
    for (EGLint i = 0; i < count && !headless; i++)
        if (!epoxy_extension_in_string(eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS),
                                       "EGL_MESA_device_software"))
            headless = open_display(EGL_PLATFORM_DEVICE_EXT, devices[i]);
    return headless;
}

StudioHeadless *studio_headless_new(GError **error)
{
    StudioHeadless *headless = NULL;
    g_rec_mutex_lock(&turn);
    if (epoxy_has_egl()) {
        headless = g_getenv("LIBGL_ALWAYS_SOFTWARE") ? NULL : open_graphics_card();
        if (!headless && has_client_extension("EGL_MESA_platform_surfaceless"))
            headless = open_display(EGL_PLATFORM_SURFACELESS_MESA, NULL);
    }
    if (headless)
        return headless;
    g_rec_mutex_unlock(&turn);
    studio_error_set(error, STUDIO_ERROR_GRAPHICS,
                     _("Scoria needs OpenGL 4.5, and no EGL driver here offers it. Mesa’s "
                       "software driver is enough."));
    return NULL;
}

/* The display stays open: EGL shares it between all the contexts of a process. */
void studio_headless_free(StudioHeadless *headless)
{
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(headless->display, headless->context);
    g_free(headless);
    g_rec_mutex_unlock(&turn);
}
