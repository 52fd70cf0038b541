#include "application.h"

#include "config.h"
#include "window.h"

#include <glib/gi18n.h>

struct _ScoriaApplication {
    AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(ScoriaApplication, scoria_application, ADW_TYPE_APPLICATION)

static void add_shortcuts(GtkApplication *application)
{
    static const struct {
        const char *action;
        const char *keys[3];
    } shortcuts[] = {
        {"win.open", {"<Control>o"}},
        {"win.open-folder", {"<Control><Shift>o"}},
        {"win.compare", {"<Control>b"}},
        {"win.pin", {"<Control>p"}},
        {"win.flat", {"<Control>t"}},
        {"win.record", {"<Control>r"}},
        {"win.copy-still", {"<Control><Shift>c"}},
        {"win.in-game", {"<Control>g"}},
        {"win.export", {"<Control>e"}},
        {"win.new", {"<Control>n"}},
        {"win.next-cave", {"<Control>j"}},
        {"win.show-lamps", {"<Control>l"}},
        {"win.meter", {"<Control>m"}},
        {"win.save", {"<Control>s"}},
        {"win.save-scene", {"<Control><Shift>s"}},
        {"win.undo", {"<Control>z"}},
        {"win.redo", {"<Control><Shift>z", "<Control>y"}},
        {"win.play", {"<Control>space"}},
        {"win.reset-camera", {"<Control>0"}},
        {"win.sidebar", {"F9"}},
        {"window.close", {"<Control>w", "<Control>q"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(application, shortcuts[i].action, shortcuts[i].keys);

    for (int i = 0; studio_presets()[i].name; i++) {
        g_autofree char *action = g_strconcat("win.preset::", studio_presets()[i].name, NULL);
        g_autofree char *key = g_strdup_printf("<Control>%d", i + 1);
        gtk_application_set_accels_for_action(application, action, (const char *[]){key, NULL});
    }
}

/* On the software driver, GTK takes as long to paint the window through OpenGL as Scoria takes to
 * draw the scene. Cairo repaints only what has changed. */
static void choose_toolkit_renderer(GdkDisplay *display)
{
    g_autoptr(GdkGLContext) context = gdk_display_create_gl_context(display, NULL);
    if (g_getenv("GSK_RENDERER") || !context || !gdk_gl_context_realize(context, NULL))
        return;
    gdk_gl_context_make_current(context);
    if (studio_context_is_software())
        g_object_set_data(G_OBJECT(display), "gsk-renderer", (gpointer) "cairo");
    gdk_gl_context_clear_current();
}

static void scoria_application_startup(GApplication *application)
{
    G_APPLICATION_CLASS(scoria_application_parent_class)->startup(application);
    choose_toolkit_renderer(gdk_display_get_default());
    g_set_application_name(_("Scoria"));
    gtk_window_set_default_icon_name(APP_ID);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_PREFER_DARK);
    add_shortcuts(GTK_APPLICATION(application));
}

static void scoria_application_activate(GApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));
    if (window) {
        gtk_window_present(window);
        return;
    }
    ScoriaWindow *first = scoria_window_new(GTK_APPLICATION(application));
    gtk_window_present(GTK_WINDOW(first));
    scoria_window_offer_recovery(first);
}

static void scoria_application_open(GApplication *application, GFile **files, int count,
                                    const char *hint G_GNUC_UNUSED)
{
    g_application_activate(application);
    g_autoptr(GSList) list = NULL;
    for (int i = count - 1; i >= 0; i--)
        list = g_slist_prepend(list, files[i]);
    scoria_window_open(
        SCORIA_WINDOW(gtk_application_get_active_window(GTK_APPLICATION(application))), list);
}

static void scoria_application_class_init(ScoriaApplicationClass *class)
{
    G_APPLICATION_CLASS(class)->startup = scoria_application_startup;
    G_APPLICATION_CLASS(class)->activate = scoria_application_activate;
    G_APPLICATION_CLASS(class)->open = scoria_application_open;
}

static void scoria_application_init(ScoriaApplication *self)
{
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
    g_application_set_option_context_summary(
        G_APPLICATION(self), _("Opens strips, packs, materials, scenes and schematics."));
}

ScoriaApplication *scoria_application_new(void)
{
    return g_object_new(SCORIA_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}
