#include "review/clip-private.h"

#include "base/error.h"
#include "base/output.h"
#include "config.h"

#include <gif_lib.h>
#include <glib/gi18n-lib.h>

enum {
    COLORS = 256,
    COLOR_BITS = 8,
    CENTISECONDS = 100,
    QUANTISER_STEP = 8, /* giflib looks at the top five bits of each channel. */
};

static int write_bytes(GifFileType *gif, const GifByteType *data, int size)
{
    return studio_output_write(gif->UserData, data, (size_t)size) ? size : 0;
}

static bool put_header(GifFileType *gif, int width, int height)
{
    static const char application[] = "NETSCAPE2.0";
    static const GifByteType endless[] = {1, 0, 0};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, width, height, COLOR_BITS, 0, NULL) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, (int)strlen(application), application) &&
           EGifPutExtensionBlock(gif, sizeof endless, endless) && EGifPutExtensionTrailer(gif);
}

/* Splits the channels. A pattern that stays put hides the bands in the sky, and does not crawl. */
static void dither(const StudioImage *image, bool patterned, GifByteType *planes)
{
    static const int pattern[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const size_t area = studio_image_area(image);
    for (size_t i = 0; i < area; i++) {
        const int step = pattern[i / (size_t)image->width % 4][i % (size_t)image->width % 4];
        const int lift = patterned ? step * QUANTISER_STEP / 16 : QUANTISER_STEP / 2;
        const StudioPixel pixel = image->pixels[i];
        planes[i] = (GifByteType)MIN(pixel.r + lift, UINT8_MAX);
        planes[area + i] = (GifByteType)MIN(pixel.g + lift, UINT8_MAX);
        planes[2 * area + i] = (GifByteType)MIN(pixel.b + lift, UINT8_MAX);
    }
}

/* giflib's colours have five bits a channel. The mean of the pixels that each stands for
 * has eight. */
static void refine(const StudioImage *image, const GifByteType *indices,
                   GifColorType colors[COLORS])
{
    guint64 sums[COLORS][4] = {0};
    for (size_t i = 0; i < studio_image_area(image); i++) {
        guint64 *sum = sums[indices[i]];
        sum[0] += image->pixels[i].r;
        sum[1] += image->pixels[i].g;
        sum[2] += image->pixels[i].b;
        sum[3]++;
    }
    for (int i = 0; i < COLORS; i++)
        if (sums[i][3] > 0)
            colors[i] = (GifColorType){(GifByteType)(sums[i][0] / sums[i][3]),
                                       (GifByteType)(sums[i][1] / sums[i][3]),
                                       (GifByteType)(sums[i][2] / sums[i][3])};
}

static bool put_frame(GifFileType *gif, const StudioImage *image, bool patterned, int centiseconds)
{
    const size_t area = studio_image_area(image);
    GifByteType *planes = g_malloc(4 * area);
    GifByteType *indices = planes + 3 * area;
    dither(image, patterned, planes);
    GifColorType colors[COLORS] = {0};
    int count = COLORS;
    const ColorMapObject palette = {COLORS, COLOR_BITS, false, colors};
    const GraphicsControlBlock timing = {DISPOSE_DO_NOT, false, centiseconds, NO_TRANSPARENT_COLOR};
    GifByteType control[4];
    const bool quantised =
        GifQuantizeBuffer((unsigned)image->width, (unsigned)image->height, &count, planes,
                          planes + area, planes + 2 * area, indices, colors);
    if (quantised)
        refine(image, indices, colors);
    const bool put = quantised &&
                     EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE,
                                      (int)EGifGCBToExtension(&timing, control), control) &&
                     EGifPutImageDesc(gif, 0, 0, image->width, image->height, false, &palette) &&
                     EGifPutLine(gif, indices, (int)area);
    g_free(planes);
    return put;
}

static bool put_frames(GifFileType *gif, const StudioReel *reel, GError **error)
{
    const StudioFrame *frame = &reel->composition->frame;
    bool put = put_header(gif, frame->width, frame->height);
    for (int i = 0; put && i < reel->count; i++) {
        g_autoptr(StudioImage) image = studio_reel_draw(reel, i, error);
        if (!image)
            return false;
        put = put_frame(gif, image, reel->composition->layout != STUDIO_LAYOUT_FLAT,
                        studio_reel_time(reel, i + 1, CENTISECONDS) -
                            studio_reel_time(reel, i, CENTISECONDS));
    }
    /* The output has kept the reason for a failed write, and gives it at the commit. */
    return put || !studio_output_write(gif->UserData, NULL, 0) ||
           studio_fail(error, STUDIO_ERROR_FILE, _("The GIF could not be made"));
}

bool studio_reel_write_gif(const StudioReel *reel, const char *path, GError **error)
{
    g_autoptr(StudioOutput) output = studio_output_new(path, error);
    if (!output)
        return false;
    GifFileType *gif = EGifOpen(output, write_bytes, NULL);
    const bool put = put_frames(gif, reel, error);
    EGifCloseFile(gif, NULL);
    return put && studio_output_commit(output, error);
}
