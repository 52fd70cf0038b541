#include "panels/client-bar.h"

#include "panels/setting-parts.h"
#include "widgets/widgets.h"

#include <glib/gi18n.h>

enum {
    HOURS_A_DAY = 24,
    MINUTES_AN_HOUR = 60,
    SLIDER_WIDTH = 140,
};

GtkWidget *scoria_client_switch_new(void)
{
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                      (const char *[]){"linked", "clients", NULL}, NULL);
    STUDIO_EACH (StudioClient, client, studio_clients()) {
        const char *label = studio_setting_translate(client->label);
        g_autofree char *tooltip = g_strdup_printf(_("Show the Picture That %s Draws"), label);
        gtk_box_append(GTK_BOX(buttons),
                       g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", tooltip,
                                    "focus-on-click", FALSE, "action-target",
                                    g_variant_new_string(client->key), "action-name", "win.client",
                                    NULL));
    }
    return buttons;
}

static void update_bar(GtkWidget *bar, const ScoriaDocument *document)
{
    const StudioClient *client = studio_material_get_client(scoria_document_get_material(document));
    gtk_widget_set_visible(bar, client->uses_setting(&studio_view_time_of_day));
}

static void update_slider(GtkRange *slider, const ScoriaDocument *document)
{
    gtk_range_set_value(slider, scoria_document_get_value(document, &studio_view_time_of_day));
}

static void update_clock(GtkLabel *clock, const ScoriaDocument *document)
{
    const long minutes = lround(scoria_document_get_value(document, &studio_view_time_of_day) *
                                HOURS_A_DAY * MINUTES_AN_HOUR);
    g_autofree char *text =
        g_strdup_printf("%02ld:%02ld", minutes / MINUTES_AN_HOUR, minutes % MINUTES_AN_HOUR);
    gtk_label_set_text(clock, text);
}

static gboolean on_slid(GtkWidget *slider, GtkScrollType how G_GNUC_UNUSED, double value)
{
    scoria_request_value(slider, &studio_view_time_of_day, CLAMP(value, 0, 1));
    return GDK_EVENT_STOP;
}

GtkWidget *scoria_hour_bar_new(ScoriaDocument *document)
{
    const StudioSetting *setting = &studio_view_time_of_day;
    GtkWidget *bar =
        scoria_floating_bar_new(GTK_ORIENTATION_HORIZONTAL, GTK_ALIGN_END, GTK_ALIGN_START);
    gtk_widget_add_css_class(bar, "hour");
    gtk_widget_set_tooltip_text(bar, studio_setting_translate(setting->label));
    GtkWidget *reset = scoria_reset_button_new(document, setting);
    gtk_widget_set_tooltip_text(reset, _("Follow the Look"));
    GtkWidget *clock =
        g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"numeric", NULL}, NULL);
    GtkWidget *slider =
        gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 1.0 / HOURS_A_DAY / 2);
    g_object_set(slider, "name", "hour", "width-request", SLIDER_WIDTH, "focus-on-click", FALSE,
                 "has-origin", FALSE, "round-digits", setting->digits, NULL);
    g_signal_connect(slider, "change-value", G_CALLBACK(on_slid), NULL);
    gtk_box_append(GTK_BOX(bar), reset);
    gtk_box_append(GTK_BOX(bar), clock);
    gtk_box_append(GTK_BOX(bar), scoria_named(slider, studio_setting_translate(setting->label)));
    scoria_document_watch(document, G_CALLBACK(update_bar), bar);
    scoria_document_watch(document, G_CALLBACK(update_slider), slider);
    scoria_document_watch(document, G_CALLBACK(update_clock), clock);
    return bar;
}
