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

GMenu *scoria_choice_menu_new(const StudioChoice *choices, const char *action)
{
    GMenu *menu = g_menu_new();
    for (const StudioChoice *choice = choices; choice->name; choice++) {
        g_autofree char *detailed = g_strconcat(action, "::", choice->name, NULL);
        g_menu_append(menu, studio_setting_translate(choice->label), detailed);
    }
    return menu;
}

GtkWidget *scoria_badge_new(const char *text, StudioVerdict verdict)
{
    const char *const classes[] = {"verdict", "caption-heading", studio_verdicts()[verdict].name,
                                   NULL};
    return g_object_new(GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, "css-classes",
                        classes, NULL);
}

void scoria_box_empty(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}

void scoria_list_empty(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

GdkTexture *scoria_texture_new(const StudioImage *image)
{
    g_autoptr(GBytes) pixels =
        g_bytes_new(image->pixels, studio_image_area(image) * sizeof(StudioPixel));
    return gdk_memory_texture_new(image->width, image->height, GDK_MEMORY_R8G8B8A8, pixels,
                                  (size_t)image->width * sizeof(StudioPixel));
}
