#include "window-private.h"

#include "config.h"
#include "panels/camera-bar.h"
#include "panels/dialogs.h"
#include "panels/material-page.h"
#include "panels/scene-page.h"
#include "panels/setting-rows.h"
#include "panels/timeline.h"

#include <glib/gi18n.h>

enum {
    RECENT_FILES = 10
};

G_DEFINE_FINAL_TYPE(ScoriaWindow, scoria_window, ADW_TYPE_APPLICATION_WINDOW)

void scoria_window_notify(ScoriaWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

static int compare_recent(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void add_recent_item(GMenu *menu, GtkRecentInfo *info)
{
    /* A menu would take an underscore for a mnemonic. */
    g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(info));
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-uri", "s", gtk_recent_info_get_uri(info));
    g_menu_append_item(menu, item);
}

static void list_recent_files(ScoriaWindow *self)
{
    GList *items =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_recent);
    GMenuModel *menu = G_MENU_MODEL(self->recent_menu);
    g_menu_remove_all(self->recent_menu);
    for (const GList *item = items; item && g_menu_model_get_n_items(menu) < RECENT_FILES;
         item = item->next)
        if (gtk_recent_info_has_application(item->data, APP_ID))
            add_recent_item(self->recent_menu, item->data);
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}

void scoria_window_remember(ScoriaWindow *self, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *type = g_content_type_guess(uri, NULL, 0, NULL);
    const GtkRecentData data = {
        .mime_type = type, .app_name = (char *)APP_ID, .app_exec = (char *)"scoria %u"};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
    list_recent_files(self);
}

static void show_title(ScoriaWindow *self)
{
    const StudioMaterial *material = scoria_document_get_material(self->document);
    const bool modified = scoria_document_is_modified(self->document);
    g_autofree char *title =
        g_strdup_printf(_("%s%s – Scoria"), modified ? "• " : "",
                        studio_material_get_artwork(material, STUDIO_ROLE_LAVA)->name);
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_widget_set_opacity(self->modified_mark, modified);
}

static void on_view_failed(ScoriaWindow *self, const char *message)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    adw_status_page_set_description(self->failure, markup);
    gtk_widget_show(GTK_WIDGET(self->failure));
    g_object_set(self->clock, "playing", FALSE, NULL);
}

static void on_close_answered(GtkWindow *window, int answer, gpointer data G_GNUC_UNUSED)
{
    if (answer == SCORIA_ANSWER_EXPORT)
        scoria_window_save(SCORIA_WINDOW(window), SCORIA_SAVE_MATERIAL_AND_CLOSE);
    else if (answer == SCORIA_ANSWER_DISCARD)
        gtk_window_destroy(window);
}

static gboolean scoria_window_close_request(GtkWindow *window)
{
    if (!scoria_document_is_modified(SCORIA_WINDOW(window)->document))
        return GTK_WINDOW_CLASS(scoria_window_parent_class)->close_request(window);
    scoria_ask_about_tuning(window, true, on_close_answered, NULL);
    return GDK_EVENT_STOP;
}

static void scoria_window_dispose(GObject *object)
{
    ScoriaWindow *self = SCORIA_WINDOW(object);
    g_cancellable_cancel(self->opening);
    g_clear_object(&self->opening);
    G_OBJECT_CLASS(scoria_window_parent_class)->dispose(object);
    g_clear_object(&self->document);
    g_clear_object(&self->clock);
}

static void scoria_window_class_init(ScoriaWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = scoria_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = scoria_window_close_request;

    g_type_ensure(SCORIA_TYPE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, busy);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, presets);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, modified_mark);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, view);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, failure);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, bottom_bar);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, material_page);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, scene_page);
    gtk_widget_class_bind_template_callback(widget_class, on_view_failed);
}

static void add_preset_buttons(ScoriaWindow *self)
{
    for (const StudioChoice *preset = studio_presets(); preset->name; preset++) {
        GtkWidget *button =
            gtk_toggle_button_new_with_label(studio_setting_translate(preset->label));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", preset->name);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.preset");
        gtk_box_append(self->presets, button);
    }
}

static void scoria_window_init(ScoriaWindow *self)
{
    self->document = scoria_document_new();
    self->clock = scoria_clock_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    scoria_window_add_actions(self);
    scoria_window_accept_drops(self);
    add_preset_buttons(self);
    list_recent_files(self);

    scoria_view_attach(self->view, self->document, self->clock);
    gtk_overlay_add_overlay(GTK_OVERLAY(gtk_widget_get_parent(GTK_WIDGET(self->view))),
                            scoria_camera_bar_new(self->document));
    gtk_box_append(self->bottom_bar, scoria_timeline_new(self->clock));
    gtk_box_append(self->bottom_bar, scoria_choice_button_new(self->document, STUDIO_VIEW_LOOK));
    gtk_box_append(self->bottom_bar, scoria_choice_button_new(self->document, STUDIO_VIEW_CHANNEL));
    adw_bin_set_child(self->material_page, scoria_material_page_new(self->document));
    adw_bin_set_child(self->scene_page, scoria_scene_page_new(self->document));
    scoria_document_watch(self->document, G_CALLBACK(show_title), self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->view));
}

ScoriaWindow *scoria_window_new(GtkApplication *application)
{
    return g_object_new(SCORIA_TYPE_WINDOW, "application", application, NULL);
}

ScoriaDocument *scoria_window_get_document(const ScoriaWindow *self)
{
    return self->document;
}
