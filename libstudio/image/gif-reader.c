#include "image/gif-reader-private.h"

#include "base/error.h"
#include "config.h"
#include "image/strip-builder-private.h"

#include <gif_lib.h>
#include <glib/gi18n-lib.h>

typedef struct {
    const uint8_t *next;
    size_t left;
    GifFileType *gif;
    GraphicsControlBlock control; /* For the next frame. */
    guint frame_count;            /* So far. */
    guint width, height;
    StudioStripBuilder *builder; /* NULL while the frames are only being counted. */
} Reader;

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int read_bytes(GifFileType *gif, GifByteType *into, int wanted)
{
    Reader *reader = gif->UserData;
    const size_t count = MIN((size_t)wanted, reader->left);
    memcpy(into, reader->next, count);
    reader->next += count;
    reader->left -= count;
    return (int)count;
}

static bool blame_gif(int code, GError **error)
{
    if (code == D_GIF_ERR_READ_FAILED)
        return studio_fail(error, STUDIO_ERROR_INVALID,
                           _("The GIF is truncated: it ends before the picture does"));
    const char *cause = GifErrorString(code);
    return studio_fail(error, STUDIO_ERROR_INVALID, _("The GIF is damaged: %s"),
                       cause ? cause : _("it holds no picture"));
}

static bool read_extension(Reader *reader, GError **error)
{
    int code;
    GifByteType *block = NULL;
    bool read = DGifGetExtension(reader->gif, &code, &block) == GIF_OK;
    if (read && block && code == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, &reader->control);
    while (read && block)
        read = DGifGetExtensionNext(reader->gif, &block) == GIF_OK;
    return read || blame_gif(reader->gif->Error, error);
}

static bool skip_pixels(GifFileType *gif, GError **error)
{
    int code_size;
    GifByteType *block = NULL;
    bool read = DGifGetCode(gif, &code_size, &block) == GIF_OK;
    while (read && block)
        read = DGifGetCodeNext(gif, &block) == GIF_OK;
    return read || blame_gif(gif->Error, error);
}

static void colour_row(const Reader *reader, const GifPixelType *indices, StudioImage *pixels,
                       int y)
{
    const GifFileType *gif = reader->gif;
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    for (int x = 0; x < pixels->width; x++) {
        const GifColorType color =
            map && indices[x] < map->ColorCount ? map->Colors[indices[x]] : (GifColorType){0};
        if (indices[x] != reader->control.TransparentColor)
            studio_image_set(pixels, x, y,
                             (StudioPixel){color.Red, color.Green, color.Blue, UINT8_MAX});
    }
}

static bool read_pixels(const Reader *reader, StudioImage *pixels, GError **error)
{
    /* A plain frame has its rows in the first of these passes, an interlaced one in the others. */
    static const struct {
        int first, step;
    } passes[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const bool interlaced = reader->gif->Image.Interlace;
    GifPixelType indices[STUDIO_IMAGE_MAX_SIDE];
    for (size_t i = interlaced; i < (interlaced ? G_N_ELEMENTS(passes) : 1); i++) {
        for (int y = passes[i].first; y < pixels->height; y += passes[i].step) {
            if (DGifGetLine(reader->gif, indices, pixels->width) != GIF_OK)
                return blame_gif(reader->gif->Error, error);
            colour_row(reader, indices, pixels, y);
        }
    }
    return true;
}

static bool add_frame(const Reader *reader, GError **error)
{
    const GifImageDesc *place = &reader->gif->Image;
    const int disposal = reader->control.DisposalMode;
    StudioPatch patch = {
        .left = (guint)place->Left,
        .top = (guint)place->Top,
        .width = (guint)place->Width,
        .height = (guint)place->Height,
        .blends = true,
        .disposal = disposal == DISPOSE_BACKGROUND ? STUDIO_PATCH_IS_CLEARED : STUDIO_PATCH_STAYS,
        .milliseconds = 10 * reader->control.DelayTime,
    };
    if (disposal == DISPOSE_PREVIOUS)
        patch.disposal = STUDIO_PATCH_IS_UNDONE;
    if (!studio_strip_builder_check_patch(reader->builder, &patch, error))
        return false;
    g_autoptr(StudioImage) pixels = studio_image_new(place->Width, place->Height);
    if (!read_pixels(reader, pixels, error))
        return false;
    studio_strip_builder_add(reader->builder, &patch, pixels);
    return true;
}

static bool read_frame(Reader *reader, GError **error)
{
    if (DGifGetImageDesc(reader->gif) != GIF_OK)
        return blame_gif(reader->gif->Error, error);
    const bool read = reader->builder ? add_frame(reader, error) : skip_pixels(reader->gif, error);
    reader->control = no_control;
    return read && (++reader->frame_count <= STUDIO_IMAGE_MAX_SIDE ||
                    studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                                _("A strip may have %d frames at most"), STUDIO_IMAGE_MAX_SIDE));
}

static bool read_records(Reader *reader, GBytes *file, GError **error)
{
    int code = 0;
    reader->next = g_bytes_get_data(file, &reader->left);
    reader->control = no_control;
    GifFileType *gif = reader->gif = DGifOpen(reader, read_bytes, &code);
    if (!gif)
        return blame_gif(code, error);
    reader->width = (guint)gif->SWidth;
    reader->height = (guint)gif->SHeight;
    bool read = studio_image_check_size(reader->width, reader->height, error);
    for (GifRecordType type = UNDEFINED_RECORD_TYPE; read && type != TERMINATE_RECORD_TYPE;) {
        if (DGifGetRecordType(gif, &type) != GIF_OK)
            read = blame_gif(gif->Error, error);
        else if (type == EXTENSION_RECORD_TYPE)
            read = read_extension(reader, error);
        else if (type == IMAGE_DESC_RECORD_TYPE)
            read = read_frame(reader, error);
    }
    DGifCloseFile(gif, NULL);
    return read;
}

uint64_t studio_gif_measure(GBytes *file)
{
    Reader survey = {0};
    const bool read = read_records(&survey, file, NULL);
    return read ? (uint64_t)survey.width * survey.height * survey.frame_count : 0;
}

/* No header gives the number of frames, so they are counted before any is decoded. */
StudioImage *studio_gif_decode(GBytes *file, StudioAnimation **animation, GError **error)
{
    Reader survey = {0};
    if (!read_records(&survey, file, error))
        return NULL;
    g_autoptr(StudioStripBuilder) builder =
        studio_strip_builder_new(survey.width, survey.height, survey.frame_count, error);
    if (!builder || !read_records(&(Reader){.builder = builder}, file, error))
        return NULL;
    return studio_strip_builder_finish(builder, animation);
}
