#include "panels/camera-bar.h"

#include "widgets/widgets.h"

#include <glib/gi18n.h>

enum {
    MOST_BUTTONS = 6,
    LONGEST_NAME = 12,
};

static void update(GtkWidget *bar, const ScoriaDocument *document)
{
    const GArray *cameras = scoria_document_get_scene(document)->cameras;
    gtk_widget_set_visible(bar, cameras->len > 1);
    GtkWidget *button = gtk_widget_get_first_child(bar);
    for (guint i = 0; button; i++, button = gtk_widget_get_next_sibling(button)) {
        gtk_widget_set_visible(button, i < cameras->len);
        if (i < cameras->len)
            gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                                g_array_index(cameras, StudioSavedCamera, i).name);
    }
}

GtkWidget *scoria_camera_bar_new(ScoriaDocument *document)
{
    GtkWidget *bar =
        scoria_floating_bar_new(GTK_ORIENTATION_HORIZONTAL, GTK_ALIGN_START, GTK_ALIGN_START);
    gtk_widget_add_css_class(bar, "cameras");
    gtk_widget_set_tooltip_text(bar, _("Saved Cameras"));
    for (guint32 i = 0; i < MOST_BUTTONS; i++) {
        GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                       "max-width-chars", LONGEST_NAME, NULL);
        gtk_box_append(GTK_BOX(bar), g_object_new(GTK_TYPE_BUTTON, "child", name, "focus-on-click",
                                                  FALSE, "action-target", g_variant_new_uint32(i),
                                                  "action-name", "win.camera", NULL));
    }
    scoria_document_watch(document, G_CALLBACK(update), bar);
    return bar;
}
