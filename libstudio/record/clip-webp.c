/* An animated WebP is a RIFF file with one ANMF chunk a frame. libwebp's muxer holds every frame in
 * memory and walks them all to add one, so the container is written here. */
#include "record/encoder-private.h"

#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>
#include <webp/encode.h>

enum {
    QUALITY = 90,
    QUICK_METHOD = 1,
    TAG_BYTES = 4,
    CHUNK_HEADER_BYTES = 8, /* A tag and a size. */
    FILE_HEADER_BYTES = 12, /* A chunk's header and "WEBP". */
    VP8X_BYTES = 10,
    ANIM_BYTES = 6,
    ANMF_HEADER_BYTES = 16,
    ANIMATION_FLAG = 0x02,
    NO_BLEND_FLAG = 0x02,
};

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WebPPicture, WebPPictureFree)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WebPMemoryWriter, WebPMemoryWriterClear)

/* Each frame is coded by itself: the whole picture moves, so nothing would be gained from the last.
 */
static bool encode(const StudioImage *image, bool lossless, WebPMemoryWriter *coded)
{
    WebPConfig config;
    g_auto(WebPPicture) picture = {0};
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return false;
    config.lossless = lossless;
    config.quality = QUALITY;
    config.method = QUICK_METHOD;
    picture.use_argb = lossless;
    picture.width = image->width;
    picture.height = image->height;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = coded;
    return WebPPictureImportRGBX(&picture, (const uint8_t *)image->pixels,
                                 image->width * (int)sizeof(StudioPixel)) &&
           WebPEncode(&config, &picture);
}

static void put_number(GString *bytes, guint64 number, gssize size)
{
    const guint64 little_endian = GUINT64_TO_LE(number);
    g_string_append_len(bytes, (const char *)&little_endian, size);
}

static void put_chunk_header(GString *bytes, const char *tag, size_t size)
{
    put_number(g_string_append(bytes, tag), size, 4);
}

static void put_sides(GString *bytes, const StudioImage *image)
{
    put_number(bytes, (guint64)image->width - 1, 3);
    put_number(bytes, (guint64)image->height - 1, 3);
}

static void put_file_header(GString *bytes, const StudioImage *image)
{
    put_chunk_header(bytes, "RIFF", 0); /* The size is patched after the last frame. */
    put_chunk_header(g_string_append(bytes, "WEBP"), "VP8X", VP8X_BYTES);
    put_number(bytes, ANIMATION_FLAG, 4);
    put_sides(bytes, image);
    put_chunk_header(bytes, "ANIM", ANIM_BYTES);
    put_number(bytes, 0, ANIM_BYTES); /* No background, and an endless loop. */
}

/* An opaque still is the file's header and then one padded chunk, which is what a frame holds. */
static void put_frame(GString *bytes, const StudioImage *image, const WebPMemoryWriter *still,
                      int milliseconds)
{
    const size_t size = still->size - FILE_HEADER_BYTES;
    put_chunk_header(bytes, "ANMF", ANMF_HEADER_BYTES + size);
    put_number(bytes, 0, 3); /* Left. */
    put_number(bytes, 0, 3); /* Top. */
    put_sides(bytes, image);
    put_number(bytes, (guint64)milliseconds, 3);
    put_number(bytes, NO_BLEND_FLAG, 1);
    g_string_append_len(bytes, (const char *)still->mem + FILE_HEADER_BYTES, (gssize)size);
}

static bool add(StudioEncoding *encoding, const StudioImage *picture, GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (encoding->index == 0) {
        encoding->state = g_new0(guint64, 1);
        put_file_header(bytes, picture);
    }
    /* Pixel art would be smeared by lossy coding, and is smaller without it. */
    g_auto(WebPMemoryWriter) still = {0};
    const bool encoded = encode(picture, encoding->is_pixel_art, &still);
    if (encoded)
        put_frame(bytes, picture, &still, encoding->ticks);
    guint64 *file_size = encoding->state;
    *file_size += bytes->len;
    if (!encoded || *file_size >= G_MAXUINT32)
        return studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                           _("The clip is too large for WebP; make it shorter or smaller"));
    const guint32 riff_size = GUINT32_TO_LE((guint32)(*file_size - CHUNK_HEADER_BYTES));
    return studio_door_append(encoding->door, bytes->str, bytes->len, error) &&
           (encoding->index < encoding->count - 1 ||
            studio_door_patch(encoding->door, TAG_BYTES, &riff_size, sizeof riff_size, error));
}

const StudioEncoder studio_webp_encoder = {
    .ticks_a_second = 1000, .add = add, .free_state = g_free};
