#include "application.h"
#include "config.h"
#include "window/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

/* Puts each window's files in order, and then ends by the same signal. */
static gboolean on_signal(gpointer number)
{
    signal(GPOINTER_TO_INT(number), SIG_DFL);
    for (const GList *each =
             gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));
         each; each = each->next)
        if (SCORIA_IS_WINDOW(each->data))
            scoria_window_prepare_to_die(each->data);
    raise(GPOINTER_TO_INT(number));
    return G_SOURCE_REMOVE;
}

int main(int argc, char **argv)
{
    bindtextdomain(GETTEXT_PACKAGE, LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    g_autoptr(ScoriaApplication) application = scoria_application_new();
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_unix_signal_add_full(G_PRIORITY_HIGH, signals[i], on_signal, GINT_TO_POINTER(signals[i]),
                               NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
