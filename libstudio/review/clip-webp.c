#include "review/clip-private.h"

#include "base/error.h"
#include "base/output.h"
#include "config.h"

#include <glib/gi18n-lib.h>
#include <webp/encode.h>
#include <webp/mux.h>

enum {
    QUALITY = 90,
    QUICK_METHOD = 1,
    MILLISECONDS = 1000,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPMux, WebPMuxDelete)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WebPPicture, WebPPictureFree)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WebPMemoryWriter, WebPMemoryWriterClear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WebPData, WebPDataClear)

static bool out_of_room(GError **error)
{
    return studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                       _("The clip is too large for WebP; make it shorter or smaller"));
}

/* Each frame is coded by itself: lava moves all over, so nothing would be gained from the last. */
static bool add_frame(WebPMux *mux, const StudioImage *image, bool lossless, int milliseconds)
{
    WebPConfig config;
    g_auto(WebPPicture) picture = {0};
    g_auto(WebPMemoryWriter) coded = {0};
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return false;
    config.lossless = lossless;
    config.quality = QUALITY;
    config.method = QUICK_METHOD;
    picture.use_argb = lossless;
    picture.width = image->width;
    picture.height = image->height;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &coded;
    if (!WebPPictureImportRGBX(&picture, (const uint8_t *)image->pixels,
                               image->width * (int)sizeof(StudioPixel)) ||
        !WebPEncode(&config, &picture))
        return false;
    const WebPMuxFrameInfo frame = {
        .bitstream = {coded.mem, coded.size},
        .duration = milliseconds,
        .id = WEBP_CHUNK_ANMF,
        .blend_method = WEBP_MUX_NO_BLEND,
    };
    return WebPMuxPushFrame(mux, &frame, true) == WEBP_MUX_OK;
}

bool studio_reel_write_webp(const StudioReel *reel, const char *path, GError **error)
{
    g_autoptr(StudioOutput) output = studio_output_new(path, error);
    if (!output)
        return false;
    /* Pixel art would be smeared by lossy coding, and is smaller without it. */
    const bool lossless = reel->composition->layout == STUDIO_LAYOUT_FLAT;
    g_autoptr(WebPMux) mux = WebPMuxNew();
    for (int i = 0; i < reel->count; i++) {
        g_autoptr(StudioImage) image = studio_reel_draw(reel, i, error);
        if (!image)
            return false;
        if (!add_frame(mux, image, lossless,
                       studio_reel_time(reel, i + 1, MILLISECONDS) -
                           studio_reel_time(reel, i, MILLISECONDS)))
            return out_of_room(error);
    }

    const WebPMuxAnimParams endless = {.loop_count = 0};
    g_auto(WebPData) file = {0};
    if (WebPMuxSetAnimationParams(mux, &endless) != WEBP_MUX_OK ||
        WebPMuxAssemble(mux, &file) != WEBP_MUX_OK)
        return out_of_room(error);
    studio_output_write(output, file.bytes, file.size);
    return studio_output_commit(output, error);
}
