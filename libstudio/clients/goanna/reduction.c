#include "clients/goanna/reduction.h"

/* A variant is the width and the height to shrink to. */
static gpointer shrink(const StudioArtwork *artwork, gint64 variant)
{
    const int width = (int)(variant >> 32);
    const int height = (int)(variant & G_MAXINT32);
    const StudioImage *strip = artwork->strip;
    g_autoptr(StudioImage) small = studio_image_shrink(strip, width, height);
    /* Goanna counts frames after reducing, and rounding can cost it one. */
    const bool is_counted =
        artwork->frame_count == studio_count_frames(strip->width, strip->height);
    return is_counted ? studio_artwork_recut(artwork, small)
                      : studio_artwork_derive(artwork, small);
}

StudioArtwork *studio_goanna_reduce(StudioArtwork *artwork, int server_frames, int cap)
{
    static const StudioDerivation reduction = {.make = shrink,
                                               .free = (GDestroyNotify)studio_artwork_unref};
    const StudioImage *strip = artwork->strip;
    const double ratio = fmax((double)strip->width / STUDIO_SERVER_TILE_SIZE,
                              (double)strip->height / (STUDIO_SERVER_TILE_SIZE * server_frames));
    if (ratio <= cap)
        return artwork;
    const gint64 width = MAX(lround(strip->width * cap / ratio), 1);
    const gint64 height = MAX(lround(strip->height * cap / ratio), 1);
    return studio_artwork_derived(artwork, &reduction, width << 32 | height);
}
