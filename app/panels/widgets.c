#include "panels/widgets.h"

GtkWidget *scoria_paragraph_new(const char *text, const char *classes)
{
    g_auto(GStrv) names = g_strsplit(classes, " ", -1);
    g_autoptr(PangoAttrList) no_hyphens = pango_attr_list_new();
    pango_attr_list_insert(no_hyphens, pango_attr_insert_hyphens_new(FALSE));
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 1, "attributes",
                        no_hyphens, "css-classes", names, NULL);
}

AdwActionRow *scoria_row_new(const char *title, const char *subtitle)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    g_object_set(row, "title", title, "subtitle", subtitle ? subtitle : "", NULL);
    return row;
}

GtkWidget *scoria_button_new(const char *label, const char *action)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

void scoria_menu_add_file(GMenu *menu, const char *name, const char *action, GVariant *target)
{
    g_autofree char *shown = g_filename_display_name(name);
    g_autoptr(GString) label = g_string_new(shown);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

void scoria_box_empty(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}

GdkTexture *scoria_texture_new(const StudioImage *image)
{
    g_autoptr(GBytes) pixels =
        g_bytes_new(image->pixels, studio_image_area(image) * sizeof(StudioPixel));
    return gdk_memory_texture_new(image->width, image->height, GDK_MEMORY_R8G8B8A8, pixels,
                                  (size_t)image->width * sizeof(StudioPixel));
}
