
#include "base/error.h"
#include "config.h"
#include "render/headless-private.h"

#include <epoxy/egl.h>
#include <glib/gi18n-lib.h>
#include <studio/renderer.h>

enum {
    MAX_DEVICES = 16
};

struct StudioHeadless {
    EGLDisplay display;
    EGLContext context;
    bool on_llvmpipe;
    int users;
};

static _Thread_local StudioHeadless *of_this_thread;
static GRecMutex turn;

GRecMutexLocker *studio_headless_take_turn(void)
{
    return of_this_thread && of_this_thread->on_llvmpipe ? g_rec_mutex_locker_new(&turn) : NULL;
}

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
    const StudioHeadless headless = {
        .display = display,
        .context = context,
        .on_llvmpipe = strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL,
    };
    return g_memdup2(&headless, sizeof headless);
}

static bool has_client_extension(const char *name)
{
    return epoxy_extension_in_string(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), name);
}

/* The first that works, of either the software devices or the graphics cards. */
static StudioHeadless *open_device(bool software)
{
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!has_client_extension("EGL_EXT_platform_device") ||
        !eglQueryDevicesEXT(MAX_DEVICES, devices, &count))
        return NULL;
    StudioHeadless *headless = NULL;
    for (EGLint i = 0; i < count && !headless; i++)
        if (epoxy_extension_in_string(eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS),
                                      "EGL_MESA_device_software") == software)
            headless = open_display(EGL_PLATFORM_DEVICE_EXT, devices[i]);
    return headless;
}

/* The spellings of "yes" are Mesa's. */
static bool wants_software(void)
{
    static const char *const yes[] = {"1", "y", "yes", "t", "true", NULL};
    const char *value = g_getenv("LIBGL_ALWAYS_SOFTWARE");
    g_autofree char *lower = g_ascii_strdown(value ? value : "", -1);
    return g_strv_contains(yes, lower);
}

/* Devices are opened by name because the surfaceless platform leaves the choice to the drivers. It
 * can land on the software driver of a machine that has a card, and on NVIDIA's driver in spite of
 * LIBGL_ALWAYS_SOFTWARE, which only Mesa reads. */
static StudioHeadless *open_best(void)
{
    /* Making a context calls into the driver before we can ask which driver it is. */
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&turn);
    if (!epoxy_has_egl())
        return NULL;
    StudioHeadless *headless = open_device(wants_software());
    if (!headless && has_client_extension("EGL_MESA_platform_surfaceless"))
        headless = open_display(EGL_PLATFORM_SURFACELESS_MESA, NULL);
    return headless;
}

StudioHeadless *studio_headless_new(GError **error)
{
    if (!of_this_thread)
        of_this_thread = open_best();
    if (!of_this_thread) {
        studio_error_set(error, STUDIO_ERROR_GRAPHICS,
                         _("Scoria needs OpenGL 4.5, and no EGL driver here offers it. Mesa’s "
                           "software driver is enough."));
        return NULL;
    }
    of_this_thread->users++;
    return of_this_thread;
}

/* The display stays open: EGL shares it between all the contexts of a process. */
void studio_headless_free(StudioHeadless *headless)
{
    g_return_if_fail(headless == of_this_thread);
    if (--headless->users > 0)
        return;
    STUDIO_TAKE_DRIVER_TURN();
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(headless->display, headless->context);
    g_clear_pointer(&of_this_thread, g_free);
}
