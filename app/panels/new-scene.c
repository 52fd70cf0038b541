#include "panels/new-scene.h"

#include "config.h"
#include "widgets/dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static int size_in(GtkBuilder *builder, const char *name)
{
    GtkSpinButton *button = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, name));
    gtk_spin_button_update(button);
    return gtk_spin_button_get_value_as_int(button);
}

static void on_answered(gpointer data, int answer)
{
    g_autoptr(GtkBuilder) builder = data;
    if (answer != SCORIA_ANSWER_CANCEL)
        gtk_widget_activate_action(
            g_object_get_data(G_OBJECT(builder), "parent"), "win.create-scene", "(iiiu)",
            size_in(builder, "width"), size_in(builder, "height"), size_in(builder, "depth"),
            adw_combo_row_get_selected(ADW_COMBO_ROW(gtk_builder_get_object(builder, "ground"))));
}

void scoria_ask_for_new_scene(GtkWindow *parent)
{
    GtkBuilder *builder = gtk_builder_new_from_resource(RESOURCE_PREFIX "/ui/new-scene.ui");
    g_object_set_data(G_OBJECT(builder), "parent", parent);
    scoria_ask_with_form(parent, _("New Scene"),
                         GTK_WIDGET(gtk_builder_get_object(builder, "form")), _("C_reate"),
                         on_answered, builder);
}
