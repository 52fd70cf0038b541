#include "widgets/thumbnail.h"

#include "widgets/widgets.h"

/* GTK smooths whatever it scales, so a thumbnail is made with all the pixels of a dense screen. */
enum {
    DENSITY = 2
};

GtkWidget *scoria_thumbnail_new(int size)
{
    GtkWidget *thumbnail = g_object_new(GTK_TYPE_IMAGE, "pixel-size", size, "valign",
                                        GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(thumbnail, "thumbnail");
    return thumbnail;
}

void scoria_thumbnail_set_image(GtkImage *thumbnail, const StudioImage *image)
{
    g_autoptr(GdkTexture) texture = scoria_texture_new(image);
    gtk_image_set_from_paintable(thumbnail, GDK_PAINTABLE(texture));
}

void scoria_thumbnail_show(GtkImage *thumbnail, const StudioArtwork *artwork, StudioMoment moment)
{
    const int side = gtk_image_get_pixel_size(thumbnail) * DENSITY;
    g_autoptr(StudioImage) picture = studio_artwork_picture(artwork, moment, side, side);
    scoria_thumbnail_set_image(thumbnail, picture);
}
