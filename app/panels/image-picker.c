#include "panels/image-picker.h"

#include "config.h"
#include "panels/origin-menu.h"

#include <glib/gi18n.h>

struct _ScoriaImagePicker {
    AdwWindow parent_instance;
    const char *texture; /* Interned. */

    /* From the template. */
    GtkStringList *paths;
    GListModel *matches;
};

G_DEFINE_FINAL_TYPE(ScoriaImagePicker, scoria_image_picker, ADW_TYPE_WINDOW)

static void on_activated(ScoriaImagePicker *self, guint position)
{
    g_autoptr(GtkStringObject) item = g_list_model_get_item(self->matches, position);
    if (!item)
        return;
    gtk_widget_activate_action_variant(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                                       "win.origin",
                                       scoria_origin_target(self->texture, STUDIO_ORIGIN_IN_PACK,
                                                            gtk_string_object_get_string(item)));
    gtk_window_close(GTK_WINDOW(self));
}

static void on_entered(ScoriaImagePicker *self)
{
    on_activated(self, 0);
}

static void scoria_image_picker_class_init(ScoriaImagePickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                RESOURCE_PREFIX "/ui/image-picker.ui");
    gtk_widget_class_bind_template_child(widget_class, ScoriaImagePicker, paths);
    gtk_widget_class_bind_template_child(widget_class, ScoriaImagePicker, matches);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_entered);
    gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void scoria_image_picker_init(ScoriaImagePicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void scoria_image_picker_show(GtkWindow *parent, const StudioPack *pack, const char *texture)
{
    g_autofree char *title = g_strdup_printf(_("Image for “%s”"), studio_texture_label(texture));
    ScoriaImagePicker *self =
        g_object_new(SCORIA_TYPE_IMAGE_PICKER, "transient-for", parent, "title", title, NULL);
    self->texture = g_intern_string(texture);
    g_autoptr(GPtrArray) images = g_ptr_array_new();
    for (guint i = 0; i < pack->files->len; i++)
        if (studio_pack_is_image(pack->files->pdata[i]) &&
            g_utf8_validate(pack->files->pdata[i], -1, NULL))
            g_ptr_array_add(images, pack->files->pdata[i]);
    g_ptr_array_add(images, NULL);
    gtk_string_list_splice(self->paths, 0, 0, (const char *const *)images->pdata);
    gtk_window_present(GTK_WINDOW(self));
}
