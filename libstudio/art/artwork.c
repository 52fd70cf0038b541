#include "art/artwork.h"

#include "art/png-codec.h"
#include "base/error.h"
#include "base/file.h"
#include "config.h"

#include <glib/gi18n-lib.h>

static int count_frames(const StudioImage *strip)
{
    return MAX(strip->height / strip->width, 1);
}

static StudioArtwork *artwork_new(const char *name, GBytes *png, StudioImage *strip)
{
    StudioArtwork *artwork = g_atomic_rc_box_new0(StudioArtwork);
    artwork->name = g_strdup(name);
    artwork->png = png ? g_bytes_ref(png) : NULL;
    artwork->strip = studio_image_ref(strip);
    artwork->frame_count = count_frames(strip);
    artwork->first_frame =
        artwork->frame_count == 1 ? studio_image_ref(strip) : studio_artwork_copy_frame(artwork, 0);
    artwork->calibration = studio_calibrate(artwork->first_frame);
    return artwork;
}

StudioArtwork *studio_artwork_decode(const char *name, GBytes *png, GError **error)
{
    g_autoptr(StudioImage) strip = studio_png_decode(png, error);
    if (!strip)
        return NULL;
    if (MAX(strip->width, strip->height / count_frames(strip)) > STUDIO_ARTWORK_MAX_FRAME_SIDE) {
        studio_error_set(error, STUDIO_ERROR_TOO_LARGE,
                         _("A frame may be %d pixels a side at most"),
                         STUDIO_ARTWORK_MAX_FRAME_SIDE);
        return NULL;
    }
    g_autofree char *base_name = g_filename_display_basename(name);
    return artwork_new(base_name, png, strip);
}

StudioArtwork *studio_artwork_load(const char *path, GError **error)
{
    g_autoptr(GBytes) png = studio_file_read(path, error);
    if (!png)
        return NULL;
    StudioArtwork *artwork = studio_artwork_decode(path, png, error);
    if (!artwork)
        studio_file_blame(path, error);
    return artwork;
}

StudioArtwork *studio_artwork_new_builtin(const char *name)
{
    g_autofree char *path = g_strdup_printf("art/%s.png", name);
    g_autoptr(GBytes) png = studio_file_builtin(path);
    return studio_artwork_decode(path, png, NULL);
}

StudioArtwork *studio_artwork_ref(StudioArtwork *artwork)
{
    return artwork ? g_atomic_rc_box_acquire(artwork) : NULL;
}

static void clear_artwork(gpointer data)
{
    StudioArtwork *artwork = data;
    g_free(artwork->name);
    g_bytes_unref(artwork->png);
    studio_image_unref(artwork->strip);
    studio_image_unref(artwork->first_frame);
}

void studio_artwork_unref(StudioArtwork *artwork)
{
    if (artwork)
        g_atomic_rc_box_release_full(artwork, clear_artwork);
}

StudioImage *studio_artwork_copy_frame(const StudioArtwork *artwork, int index)
{
    const int height = artwork->strip->height / artwork->frame_count;
    return studio_image_copy_rows(artwork->strip, index * height, height);
}

int studio_artwork_frame_at(const StudioArtwork *artwork, double loop_seconds, double seconds)
{
    const double frame_ms = fmax(trunc(1000 * loop_seconds / artwork->frame_count), 1);
    const int frame = (int)fmod(floor(1000 * seconds / frame_ms), artwork->frame_count);
    return frame < 0 ? frame + artwork->frame_count : frame;
}

StudioArtwork *studio_artwork_reduce(StudioArtwork *artwork, int server_width, int server_height,
                                     int cap)
{
    const StudioImage *strip = artwork->strip;
    const double ratio =
        fmax((double)strip->width / server_width, (double)strip->height / server_height);
    if (ratio <= cap)
        return studio_artwork_ref(artwork);

    const int width = (int)MAX(lround(strip->width * cap / ratio), 1);
    const int height = (int)MAX(lround(strip->height * cap / ratio), 1);
    g_autoptr(StudioImage) small = studio_image_shrink(strip, width, height);
    return artwork_new(artwork->name, NULL, small);
}

static char *warn_of_shape(const StudioArtwork *artwork)
{
    const int width = artwork->strip->width;
    const int height = artwork->strip->height;
    if (width > height)
        return g_strdup(_("The image is wider than tall, so the game draws all of it as one "
                          "squashed tile. Frames must be stacked vertically."));
    if (height % width != 0)
        return g_strdup_printf(_("The height, %d, is no multiple of the width, so the game cuts "
                                 "frames of %d×%d. Make the height %d or %d."),
                               height, width, artwork->first_frame->height, height / width * width,
                               (height / width + 1) * width);
    return NULL;
}

static char *warn_of_weak_crust(const StudioArtwork *artwork)
{
    const long percent = lroundf(artwork->calibration.crust.strength * 100);
    if (percent == 100)
        return NULL;
    return g_strdup_printf(_("The first frame is too bright or too even for full crust: the game "
                             "applies %ld %% of it."),
                           percent);
}

static char *warn_of_alpha(const StudioArtwork *artwork)
{
    const StudioImage *frame = artwork->first_frame;
    for (size_t i = 0; i < studio_image_area(frame); i++)
        if (frame->pixels[i].a != UINT8_MAX)
            return g_strdup(_("The first frame has transparency, but the game draws lava opaque."));
    return NULL;
}

GStrv studio_artwork_lava_warnings(const StudioArtwork *artwork)
{
    char *const found[] = {warn_of_shape(artwork), warn_of_weak_crust(artwork),
                           warn_of_alpha(artwork)};
    GPtrArray *warnings = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(found); i++)
        if (found[i])
            g_ptr_array_add(warnings, found[i]);
    g_ptr_array_add(warnings, NULL);
    return (GStrv)g_ptr_array_free(warnings, FALSE);
}
