#include "art/image-file.h"

#include "art/png-codec.h"
#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

StudioImageFormat studio_image_format(const char *name, GBytes *file)
{
    if (studio_file_starts_with(file, "\x89PNG"))
        return STUDIO_FORMAT_PNG;
    if (studio_file_starts_with(file, "\xff\xd8\xff"))
        return STUDIO_FORMAT_JPEG;
    return studio_file_has_suffix(name, ".tga") ? STUDIO_FORMAT_TGA : STUDIO_FORMAT_NONE;
}

/* A size of zero makes the loader stop before it allocates anything. */
static void on_size_known(GdkPixbufLoader *loader, int width, int height, gpointer refusal)
{
    if (!studio_image_check_size((guint)width, (guint)height, refusal))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static StudioImage *from_pixbuf(const GdkPixbuf *pixbuf)
{
    g_autoptr(GdkPixbuf) rgba = gdk_pixbuf_add_alpha(pixbuf, FALSE, 0, 0, 0);
    StudioImage *image = studio_image_new(gdk_pixbuf_get_width(rgba), gdk_pixbuf_get_height(rgba));
    memcpy(image->pixels, gdk_pixbuf_read_pixels(rgba),
           studio_image_area(image) * sizeof(StudioPixel));
    return image;
}

static StudioImage *decode_as(const char *type, GBytes *file, GError **error)
{
    g_autoptr(GError) cause = NULL;
    GError *refusal = NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, &cause);
    if (loader) {
        g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_known), &refusal);
        gdk_pixbuf_loader_write_bytes(loader, file, &cause);
        gdk_pixbuf_loader_close(loader, cause ? NULL : &cause);
    }
    if (refusal)
        g_propagate_error(error, refusal);
    else if (cause || !gdk_pixbuf_loader_get_pixbuf(loader))
        studio_error_set(error, STUDIO_ERROR_INVALID, _("The image cannot be read: %s"),
                         cause ? cause->message : _("it holds no picture"));
    else
        return from_pixbuf(gdk_pixbuf_loader_get_pixbuf(loader));
    return NULL;
}

/* The decoder would fill in the missing part with grey, and say nothing. A whole JPEG has its end
 * marker after the start of its last scan. */
static bool check_jpeg_end(GBytes *file, GError **error)
{
    const uint8_t marker = 0xff;
    const uint8_t end_of_image = 0xd9;
    const uint8_t start_of_scan = 0xda;
    gsize size;
    const uint8_t *data = g_bytes_get_data(file, &size);
    size_t i = size - 1;
    while (i > 0 &&
           (data[i - 1] != marker || (data[i] != end_of_image && data[i] != start_of_scan)))
        i--;
    return data[i] == end_of_image ||
           studio_fail(error, STUDIO_ERROR_INVALID,
                       _("The JPEG is truncated: it ends before the picture does"));
}

/* The TGA loader cannot be stopped once it knows the size, so that is read before it starts. */
static bool check_tga_size(GBytes *file, GError **error)
{
    const gsize size_offset = 12;
    const uint8_t *size = g_bytes_get_region(file, 4, size_offset, 1);
    return !size || studio_image_check_size((guint)(size[0] | size[1] << 8),
                                            (guint)(size[2] | size[3] << 8), error);
}

StudioImage *studio_image_decode(const char *name, GBytes *file, GError **error)
{
    switch (studio_image_format(name, file)) {
    case STUDIO_FORMAT_PNG:
        return studio_png_decode(file, error);
    case STUDIO_FORMAT_JPEG:
        return check_jpeg_end(file, error) ? decode_as("jpeg", file, error) : NULL;
    case STUDIO_FORMAT_TGA:
        return check_tga_size(file, error) ? decode_as("tga", file, error) : NULL;
    default:
        studio_error_set(error, STUDIO_ERROR_INVALID, _("This is not a PNG, JPEG or TGA image"));
        return NULL;
    }
}
