#include "window/recent-files.h"

#include "config.h"
#include "widgets/widgets.h"

enum {
    RECENT_FILES = 10
};

static int compare_recent(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void list_recent_files(GMenu *menu)
{
    GList *items =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_recent);
    g_menu_remove_all(menu);
    for (const GList *item = items;
         item && g_menu_model_get_n_items(G_MENU_MODEL(menu)) < RECENT_FILES; item = item->next)
        if (gtk_recent_info_has_application(item->data, APP_ID))
            scoria_menu_add_file(menu, gtk_recent_info_get_display_name(item->data), "win.open-uri",
                                 g_variant_new_string(gtk_recent_info_get_uri(item->data)));
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}

void scoria_recent_files_add(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *type = g_content_type_guess(uri, NULL, 0, NULL);
    const GtkRecentData data = {
        .mime_type = type, .app_name = (char *)APP_ID, .app_exec = (char *)"scoria %u"};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

void scoria_recent_files_show(GMenu *menu)
{
    g_signal_connect_object(gtk_recent_manager_get_default(), "changed",
                            G_CALLBACK(list_recent_files), menu, G_CONNECT_SWAPPED);
    list_recent_files(menu);
}
