#include "application.h"
#include "config.h"

#include <glib/gi18n.h>

/* From 4.14 GTK's own context is GLES, which NVIDIA's driver will not share with a desktop one.
 * Older versions warn about the flag. */
static void prefer_desktop_gl(void)
{
    if (gtk_check_version(4, 14, 0) != NULL)
        return;
    g_autofree char *flags = g_strjoin(",", "gl-prefer-gl", g_getenv("GDK_DEBUG"), NULL);
    g_setenv("GDK_DEBUG", flags, TRUE);
}

int main(int argc, char **argv)
{
    prefer_desktop_gl();
    bindtextdomain(GETTEXT_PACKAGE, LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    g_autoptr(ScoriaApplication) application = scoria_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
