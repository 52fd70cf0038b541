#include "panels/thumbnail.h"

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

static StudioImage *sample_rows(const StudioImage *image, int top, int height, int size)
{
    StudioImage *square = studio_image_new(size, size);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            studio_image_set(
                square, x, y,
                studio_image_get(image, x * image->width / size, top + y * height / size));
    return square;
}

StudioImage *scoria_sample_frame(const StudioArtwork *artwork, int frame, int size)
{
    const int height = artwork->first_frame->height;
    return sample_rows(artwork->strip, frame * height, height, size);
}

static void show_rows(GtkImage *thumbnail, const StudioImage *image, int top, int height)
{
    const int size = gtk_image_get_pixel_size(thumbnail) * DENSITY;
    const size_t stride = (size_t)size * sizeof(StudioPixel);
    g_autoptr(StudioImage) square = sample_rows(image, top, height, size);
    g_autoptr(GBytes) pixels = g_bytes_new(square->pixels, stride * (size_t)size);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(size, size, GDK_MEMORY_R8G8B8A8, pixels, stride);
    gtk_image_set_from_paintable(thumbnail, GDK_PAINTABLE(texture));
}

void scoria_thumbnail_set_frame(GtkImage *thumbnail, const StudioArtwork *artwork, int frame)
{
    const int height = artwork->first_frame->height;
    show_rows(thumbnail, artwork->strip, frame * height, height);
}

void scoria_thumbnail_set_image(GtkImage *thumbnail, const StudioImage *image)
{
    show_rows(thumbnail, image, 0, image->height);
}
