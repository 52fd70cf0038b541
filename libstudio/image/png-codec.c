#include "image/png-codec.h"

#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <glib/gi18n-lib.h>
#include <png.h>

enum {
    SIGNATURE_SIZE = 8,
    QUICK_COMPRESSION = 2,
};

static const char mark_keyword[] = "Scoria fitted";
static const double display_gamma = 2.2;
static const double srgb_file_gamma = 0.45455;

/* Everything that must survive libpng's longjmp. */
typedef struct {
    const uint8_t *next;
    size_t left;
    StudioImage *image;
    GError **error;
} Decoder;

static void G_GNUC_NORETURN on_error(png_structp png, png_const_charp message)
{
    const Decoder *decoder = png_get_error_ptr(png);
    studio_error_set(decoder->error, STUDIO_ERROR_INVALID, _("The PNG is damaged: %s"), message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png G_GNUC_UNUSED, png_const_charp message G_GNUC_UNUSED)
{
}

static void read_bytes(png_structp png, png_bytep into, size_t count)
{
    Decoder *decoder = png_get_io_ptr(png);
    if (count > decoder->left) {
        studio_error_set(decoder->error, STUDIO_ERROR_INVALID,
                         _("The PNG is truncated: it ends before the picture does"));
        png_longjmp(png, 1);
    }
    memcpy(into, decoder->next, count);
    decoder->next += count;
    decoder->left -= count;
}

static void ask_for_srgb_bytes(png_structp png, png_infop info)
{
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);

    double file_gamma = srgb_file_gamma;
    if (!png_get_valid(png, info, PNG_INFO_sRGB))
        png_get_gAMA(png, info, &file_gamma);
    png_set_gamma(png, display_gamma, file_gamma);
}

static bool read_picture(png_structp png, png_infop info, Decoder *decoder)
{
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    const png_uint_32 width = png_get_image_width(png, info);
    const png_uint_32 height = png_get_image_height(png, info);
    if (!studio_image_check_size(width, height, decoder->error))
        return false;

    ask_for_srgb_bytes(png, info);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    StudioImage *image = decoder->image = studio_image_new((int)width, (int)height);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < image->height; y++)
            png_read_row(png, (png_bytep)&image->pixels[studio_image_index(image, 0, y)], NULL);
    png_read_end(png, NULL);
    return true;
}

static bool try_reading(png_structp png, png_infop info, Decoder *decoder)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_picture(png, info, decoder);
}

StudioImage *studio_png_decode(GBytes *png, GError **error)
{
    Decoder decoder = {.error = error};
    decoder.next = g_bytes_get_data(png, &decoder.left);
    if (png_sig_cmp(decoder.next, 0, MIN(decoder.left, SIGNATURE_SIZE)) != 0) {
        studio_error_set(error, STUDIO_ERROR_INVALID, _("This is not a PNG image"));
        return NULL;
    }

    png_structp reader =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_error, ignore_warning);
    png_infop info = png_create_info_struct(reader);
    png_set_read_fn(reader, &decoder, read_bytes);
    if (!try_reading(reader, info, &decoder))
        g_clear_pointer(&decoder.image, studio_image_unref);
    png_destroy_read_struct(&reader, &info, NULL);
    return decoder.image;
}

char *studio_png_read_mark(GBytes *png)
{
    Decoder decoder = {0};
    decoder.next = g_bytes_get_data(png, &decoder.left);
    png_structp reader = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, ignore_warning);
    png_infop info = png_create_info_struct(reader);
    png_set_read_fn(reader, &decoder, read_bytes);
    png_read_info(reader, info);
    png_textp texts = NULL;
    char *mark = NULL;
    for (int i = png_get_text(reader, info, &texts, NULL) - 1; i >= 0 && !mark; i--)
        if (g_str_equal(texts[i].key, mark_keyword) && g_str_is_ascii(texts[i].text))
            mark = g_strdup(texts[i].text);
    png_destroy_read_struct(&reader, &info, NULL);
    return mark;
}

static void append_bytes(png_structp png, png_bytep data, size_t count)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)count);
}

GBytes *studio_png_encode(const StudioImage *image)
{
    return studio_png_encode_marked(image, NULL);
}

GBytes *studio_png_encode_marked(const StudioImage *image, const char *mark)
{
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append_bytes, NULL);
    /* libpng's defaults would take longer than drawing the picture did. */
    png_set_compression_level(png, QUICK_COMPRESSION);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);

    const bool opaque = studio_image_is_opaque(image);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    if (mark)
        png_set_text(png, info,
                     &(png_text){.compression = PNG_TEXT_COMPRESSION_NONE,
                                 .key = (char *)mark_keyword,
                                 .text = (char *)mark},
                     1);
    png_write_info(png, info);
    if (opaque)
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, (png_const_bytep)&image->pixels[studio_image_index(image, 0, y)]);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

bool studio_png_save(const StudioImage *image, const char *path, GError **error)
{
    g_autoptr(GBytes) png = studio_png_encode(image);
    return studio_file_write(path, png, error);
}
