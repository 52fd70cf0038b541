#include "image/image-file.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"
#include "image/gif-reader-private.h"
#include "image/png-chunks-private.h"
#include "image/png-codec.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

StudioImageFormat studio_image_format(const char *name, GBytes *file)
{
    if (studio_file_starts_with(file, "\x89PNG"))
        return STUDIO_FORMAT_PNG;
    if (studio_file_starts_with(file, "\xff\xd8\xff"))
        return STUDIO_FORMAT_JPEG;
    if (studio_file_starts_with(file, "GIF87a") || studio_file_starts_with(file, "GIF89a"))
        return STUDIO_FORMAT_GIF;
    return studio_file_has_suffix(name, ".tga") ? STUDIO_FORMAT_TGA : STUDIO_FORMAT_NONE;
}

static StudioImage *from_pixbuf(const GdkPixbuf *pixbuf)
{
    StudioImage *image =
        studio_image_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    const size_t channels = (size_t)gdk_pixbuf_get_n_channels(pixbuf);
    const size_t stride = (size_t)gdk_pixbuf_get_rowstride(pixbuf);
    const bool has_alpha = gdk_pixbuf_get_has_alpha(pixbuf);
    for (int y = 0; y < image->height; y++) {
        const uint8_t *from = gdk_pixbuf_read_pixels(pixbuf) + (size_t)y * stride;
        for (int x = 0; x < image->width; x++, from += channels)
            studio_image_set(
                image, x, y,
                (StudioPixel){from[0], from[1], from[2], has_alpha ? from[3] : UINT8_MAX});
    }
    return image;
}

static StudioImage *decode_as(const char *type, GBytes *file, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, &cause);
    if (loader) {
        gdk_pixbuf_loader_write_bytes(loader, file, &cause);
        gdk_pixbuf_loader_close(loader, cause ? NULL : &cause);
    }
    if (!cause && gdk_pixbuf_loader_get_pixbuf(loader))
        return from_pixbuf(gdk_pixbuf_loader_get_pixbuf(loader));
    studio_error_set(error, STUDIO_ERROR_INVALID, _("The image cannot be read: %s"),
                     cause ? cause->message : _("it holds no picture"));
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

/* What a file's header says, or zeros if it says nothing. */
typedef struct {
    guint width, height;
} Size;

static guint big_endian_short(const uint8_t *bytes)
{
    return (guint)(bytes[0] << 8 | bytes[1]);
}

/* It is in the first start-of-frame segment. Stray bytes between segments are passed over. */
static Size read_jpeg_size(GBytes *file)
{
    static const char frame_starts[] = "\xc0\xc1\xc2\xc3\xc5\xc6\xc7\xc9\xca\xcb\xcd\xce\xcf";
    static const char with_no_length[] = "\x00\x01\xd0\xd1\xd2\xd3\xd4\xd5\xd6\xd7\xd8\xd9\xff";
    enum {
        MARKER_SIZE = 2,
        HEIGHT_AT = 5,
        WIDTH_AT = 7,
        HEADER_SIZE = 9
    };
    const uint8_t *segment;
    for (size_t at = 0; (segment = g_bytes_get_region(file, HEADER_SIZE, at, 1));) {
        if (segment[0] != UINT8_MAX ||
            memchr(with_no_length, segment[1], sizeof with_no_length - 1))
            at++;
        else if (!memchr(frame_starts, segment[1], sizeof frame_starts - 1))
            at += MARKER_SIZE + big_endian_short(segment + MARKER_SIZE);
        else
            return (Size){big_endian_short(segment + WIDTH_AT),
                          big_endian_short(segment + HEIGHT_AT)};
    }
    return (Size){0};
}

static Size read_tga_size(GBytes *file)
{
    const gsize size_offset = 12;
    const uint8_t *size = g_bytes_get_region(file, 4, size_offset, 1);
    return size ? (Size){(guint)(size[0] | size[1] << 8), (guint)(size[2] | size[3] << 8)}
                : (Size){0};
}

/* Some loaders decode a whole picture before they tell its size, so that is checked beforehand. */
static bool check_size(Size size, GError **error)
{
    return studio_image_check_size(size.width, size.height, error);
}

uint64_t studio_image_measure(const char *name, GBytes *file)
{
    const StudioImageFormat format = studio_image_format(name, file);
    if (format == STUDIO_FORMAT_GIF)
        return studio_gif_measure(file);
    if (format == STUDIO_FORMAT_PNG || format == STUDIO_FORMAT_NONE)
        return studio_png_measure(file);
    const Size size = format == STUDIO_FORMAT_JPEG ? read_jpeg_size(file) : read_tga_size(file);
    return (uint64_t)size.width * size.height;
}

StudioImage *studio_image_decode(const char *name, GBytes *file, GError **error)
{
    g_autofree StudioAnimation *unused = NULL;
    switch (studio_image_format(name, file)) {
    case STUDIO_FORMAT_PNG:
        return studio_png_decode(file, error);
    case STUDIO_FORMAT_JPEG:
        return check_size(read_jpeg_size(file), error) && check_jpeg_end(file, error)
                   ? decode_as("jpeg", file, error)
                   : NULL;
    case STUDIO_FORMAT_TGA:
        return check_size(read_tga_size(file), error) ? decode_as("tga", file, error) : NULL;
    case STUDIO_FORMAT_GIF:
        return studio_gif_decode(file, &unused, error);
    default:
        studio_error_set(error, STUDIO_ERROR_INVALID,
                         _("This is not a PNG, JPEG, TGA or GIF image"));
        return NULL;
    }
}

StudioImage *studio_image_decode_frames(const char *name, GBytes *file, StudioAnimation **animation,
                                        GError **error)
{
    if (studio_image_format(name, file) == STUDIO_FORMAT_GIF)
        return studio_gif_decode(file, animation, error);
    if (studio_png_is_animated(file))
        return studio_png_decode_frames(file, animation, error);
    return studio_image_decode(name, file, error);
}
