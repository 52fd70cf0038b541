#include "window/window-private.h"

#include "config.h"
#include "panels/camera-bar.h"
#include "panels/compare-bar.h"
#include "panels/material-page.h"
#include "panels/scene-page.h"
#include "panels/setting-rows.h"
#include "panels/timeline.h"
#include "panels/tool-bar.h"
#include "view/guides.h"
#include "widgets/dialogs.h"
#include "widgets/widgets.h"
#include "window/shortcuts.h"

#include <glib/gi18n.h>

enum {
    RECENT_FILES = 10
};

G_DEFINE_FINAL_TYPE(ScoriaWindow, scoria_window, ADW_TYPE_APPLICATION_WINDOW)

static AdwToast *toast_new(const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    return g_object_new(ADW_TYPE_TOAST, "title", markup, NULL);
}

void scoria_window_notify(ScoriaWindow *self, const char *text)
{
    adw_toast_overlay_add_toast(self->toasts, toast_new(text));
}

void scoria_window_offer(ScoriaWindow *self, const char *text, const char *verb, const char *action)
{
    AdwToast *toast = toast_new(text);
    g_object_set(toast, "button-label", verb, "action-name", action, "priority",
                 ADW_TOAST_PRIORITY_HIGH, NULL);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

void scoria_window_notify_with_undo(ScoriaWindow *self, const char *text)
{
    scoria_window_offer(self, text, _("_Undo"), "win.undo");
}

void scoria_window_add_property_action(ScoriaWindow *self, const char *name, gpointer object,
                                       const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

GSimpleAction *scoria_window_find_action(ScoriaWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static int compare_recent(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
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
            scoria_menu_add_file(self->recent_menu, gtk_recent_info_get_display_name(item->data),
                                 "win.open-uri",
                                 g_variant_new_string(gtk_recent_info_get_uri(item->data)));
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
    const bool modified = scoria_document_is_modified(self->document) ||
                          scoria_document_scene_is_modified(self->document);
    g_autofree char *subject = studio_kit_title(scoria_document_get_kit(self->document),
                                                scoria_document_get_material(self->document));
    g_autofree char *title = g_strdup_printf(_("%s%s – Scoria"), modified ? "• " : "", subject);
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_widget_set_opacity(self->modified_mark, modified);
}

static void show_staleness(ScoriaWindow *self)
{
    const StudioKit *kit = scoria_document_get_kit(self->document);
    const StudioKitSlot *slot = kit->slots;
    while (slot < kit->slots + STUDIO_SLOT_COUNT && !slot->problem)
        slot++;
    gtk_widget_set_visible(GTK_WIDGET(self->stale_mark), slot < kit->slots + STUDIO_SLOT_COUNT);
    if (slot == kit->slots + STUDIO_SLOT_COUNT)
        return;
    g_autofree char *name = g_filename_display_basename(slot->path);
    g_autofree char *text = g_strdup_printf(
        slot->artwork ? _("Stale: %s cannot be read now") : _("%s cannot be read"), name);
    gtk_label_set_text(self->stale_mark, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->stale_mark),
                                kit->problem ? kit->problem : slot->problem);
}

static void on_view_failed(ScoriaWindow *self, const char *message)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    adw_status_page_set_description(self->failure, markup);
    gtk_widget_show(GTK_WIDGET(self->failure));
    g_object_set(scoria_document_get_clock(self->document), "playing", FALSE, NULL);
}

static void on_recovery_failed(ScoriaWindow *self, const char *message)
{
    g_autofree char *text = g_strdup_printf(_("No copy can be kept against a crash: %s"), message);
    scoria_window_notify(self, text);
}

static void on_close_answered(GtkWindow *window, int answer, gpointer data G_GNUC_UNUSED)
{
    if (answer == SCORIA_ANSWER_ACCEPT)
        scoria_window_save_and_close(SCORIA_WINDOW(window));
    else if (answer == SCORIA_ANSWER_DISCARD)
        gtk_window_destroy(window);
}

static gboolean scoria_window_close_request(GtkWindow *window)
{
    const ScoriaDocument *document = SCORIA_WINDOW(window)->document;
    if (scoria_document_scene_is_modified(document))
        scoria_ask_about_scene(window, true, on_close_answered, NULL);
    else if (scoria_document_is_modified(document))
        scoria_ask_about_tuning(window, true, on_close_answered, NULL);
    else
        return GTK_WINDOW_CLASS(scoria_window_parent_class)->close_request(window);
    return GDK_EVENT_STOP;
}

static void follow_visibility(ScoriaWindow *self, GParamSpec *spec G_GNUC_UNUSED,
                              GdkSurface *surface)
{
    const bool hidden =
        !gdk_surface_get_mapped(surface) ||
        gdk_toplevel_get_state(GDK_TOPLEVEL(surface)) & GDK_TOPLEVEL_STATE_MINIMIZED;
    if (self->document)
        g_object_set(scoria_document_get_clock(self->document), "suspended", hidden, NULL);
}

static void scoria_window_realize(GtkWidget *widget)
{
    static const char *const signals[] = {"notify::state", "notify::mapped"};
    GTK_WIDGET_CLASS(scoria_window_parent_class)->realize(widget);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), signals[i],
                                G_CALLBACK(follow_visibility), widget, G_CONNECT_SWAPPED);
}

/* These use the window's actions and so hold on to it. While they last, it cannot be
 * disposed of. */
static void scoria_window_unrealize(GtkWidget *widget)
{
    ScoriaWindow *self = SCORIA_WINDOW(widget);
    GtkWindow *const dialogs[] = {GTK_WINDOW(g_steal_pointer(&self->export_dialog)),
                                  self->playback_window};
    g_clear_weak_pointer(&self->playback_window);
    for (size_t i = 0; i < G_N_ELEMENTS(dialogs); i++)
        if (dialogs[i])
            gtk_window_destroy(dialogs[i]);
    GTK_WIDGET_CLASS(scoria_window_parent_class)->unrealize(widget);
}

/* Some hold widgets, which in turn hold the actions. */
static void remove_actions(ScoriaWindow *self)
{
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));
    for (char **name = names; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(self), *name);
}

static void scoria_window_dispose(GObject *object)
{
    ScoriaWindow *self = SCORIA_WINDOW(object);
    g_clear_handle_id(&self->playback_timeout, g_source_remove);
    g_clear_object(&self->reloader);
    /* An action or a task may still hold these, and they must stop now. */
    if (self->player) {
        g_object_run_dispose(G_OBJECT(self->player));
        g_object_run_dispose(G_OBJECT(self->recovery));
    }
    g_clear_object(&self->player);
    g_clear_object(&self->recovery);
    if (gtk_widget_get_first_child(GTK_WIDGET(self)))
        remove_actions(self);
    G_OBJECT_CLASS(scoria_window_parent_class)->dispose(object);
    g_clear_pointer(&self->playback_start, studio_composition_free);
    g_clear_pointer(&self->playback, studio_playback_unref);
    g_clear_pointer(&self->preset_before_lanes, g_free);
    g_clear_pointer(&self->unreached, g_free);
    g_clear_object(&self->comparison);
    g_clear_object(&self->editor);
    g_clear_object(&self->document);
}

static void scoria_window_class_init(ScoriaWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = scoria_window_dispose;
    widget_class->realize = scoria_window_realize;
    widget_class->unrealize = scoria_window_unrealize;
    GTK_WINDOW_CLASS(class)->close_request = scoria_window_close_request;

    g_type_ensure(SCORIA_TYPE_JOB_BAR);
    g_type_ensure(SCORIA_TYPE_RECORD_POPOVER);
    g_type_ensure(SCORIA_TYPE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, examples_menu);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, guides);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, presets);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, modified_mark);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, stage);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, overlay);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, view);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, jobs);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, stale_mark);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, tier_button);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, failure);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, bottom_bar);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, record_choices);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, ScoriaWindow, pages);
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
    g_autoptr(GMenu) examples = scoria_choice_menu_new(studio_examples(), "win.preset");
    g_menu_append_section(self->examples_menu, NULL, G_MENU_MODEL(examples));
}

static void add_page(ScoriaWindow *self, const char *name, const char *title, const char *icon,
                     gpointer page)
{
    gtk_widget_add_css_class(page, "sidebar-page");
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", page, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", viewport, NULL);
    adw_view_stack_add_titled_with_icon(self->pages, scroller, name, title, icon);
}

static void keep_off_labels(GtkWidget *bar, const ScoriaComparison *comparison)
{
    if (scoria_comparison_get_layout(comparison) == STUDIO_LAYOUT_SINGLE)
        gtk_widget_remove_css_class(bar, "above-labels");
    else
        gtk_widget_add_css_class(bar, "above-labels");
}

static void add_panels(ScoriaWindow *self)
{
    ScoriaDocument *document = self->document;
    scoria_view_attach(self->view, document, self->comparison, self->editor);
    adw_bin_set_child(self->guides, scoria_guides_new(self->view, self->comparison, self->editor));
    scoria_window_add_property_action(self, "show-lamps", adw_bin_get_child(self->guides), "lamps");
    gtk_overlay_add_overlay(self->overlay, scoria_tool_bar_new());
    GtkWidget *tool_choices = scoria_tool_choices_new(document, self->editor);
    gtk_overlay_add_overlay(self->overlay, tool_choices);
    scoria_comparison_watch(self->comparison, G_CALLBACK(keep_off_labels), tool_choices);
    gtk_overlay_add_overlay(self->overlay, scoria_pane_labels_new(self->comparison));
    gtk_overlay_add_overlay(self->overlay, scoria_camera_bar_new(document));
    /* Over the tools, which are of no use without a picture. */
    gtk_widget_insert_before(GTK_WIDGET(self->failure), GTK_WIDGET(self->overlay), NULL);
    gtk_box_prepend(self->stage, scoria_compare_bar_new(self->comparison));
    gtk_box_prepend(self->bottom_bar, scoria_timeline_new(scoria_document_get_clock(document)));
    gtk_box_append(self->bottom_bar, scoria_choice_button_new(document, STUDIO_VIEW_LOOK));
    gtk_box_append(self->bottom_bar, scoria_choice_button_new(document, STUDIO_VIEW_CHANNEL));

    self->pack_page = scoria_pack_page_new(document);
    self->review_page = scoria_review_page_new(document, self->jobs);
    add_page(self, "material", _("Material"), "applications-graphics-symbolic",
             scoria_material_page_new(document));
    add_page(self, "pack", _("Pack"), "folder-symbolic", self->pack_page);
    add_page(self, "scene", _("Scene"), "view-grid-symbolic",
             scoria_scene_page_new(document, self->editor, self->jobs));
    add_page(self, "review", _("Review"), "object-select-symbolic", self->review_page);
}

static void scoria_window_init(ScoriaWindow *self)
{
    self->document = scoria_document_new();
    self->comparison = scoria_comparison_new(self->document);
    self->reloader = scoria_reloader_new(self->document);
    self->editor = scoria_editor_new(self->document);
    self->player = scoria_player_new(self->document);
    self->recovery = scoria_recovery_new(self->document);
    g_signal_connect_swapped(self->recovery, "failed", G_CALLBACK(on_recovery_failed), self);
    gtk_widget_init_template(GTK_WIDGET(self));
    scoria_window_add_scene_actions(self);
    scoria_window_add_tool_actions(self);
    scoria_window_add_edit_actions(self);
    scoria_window_add_open_actions(self);
    scoria_window_add_artwork_actions(self);
    scoria_window_add_compare_actions(self);
    scoria_window_add_save_actions(self);
    scoria_window_add_export_actions(self);
    scoria_window_add_preset_actions(self);
    scoria_window_add_record_actions(self);
    scoria_window_add_playback_actions(self);
    scoria_window_add_access_actions(self);
    add_preset_buttons(self);
    add_panels(self);
    gtk_widget_add_controller(GTK_WIDGET(self), scoria_shortcuts_controller_new());
    scoria_name_controls(GTK_WIDGET(self));
    scoria_window_restore_state(self);
    list_recent_files(self);
    scoria_document_watch(self->document, G_CALLBACK(show_title), self);
    scoria_document_watch(self->document, G_CALLBACK(show_staleness), self);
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

bool scoria_window_is_busy(const ScoriaWindow *self)
{
    return scoria_job_bar_is_busy(self->jobs) || self->playback_timeout != 0;
}
