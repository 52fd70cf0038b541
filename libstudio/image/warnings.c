#include "image/warnings.h"

#include "config.h"
#include "materials/lava/settings.h"

#include <glib/gi18n-lib.h>

char *studio_warn_of_shape(const StudioArtwork *artwork)
{
    const int width = artwork->file_width;
    const int height = artwork->file_height;
    const StudioImage *frame = artwork->first_frame;
    if (frame->width != width)
        return g_strdup(_("The frames stand side by side. Luanti needs them stacked vertically, "
                          "or it draws them all as one squashed tile."));
    if (artwork->frame_count != studio_count_frames(width, height))
        return g_strdup_printf(_("The animation has frames of %d×%d, but both clients cut square "
                                 "ones. Make the frames square."),
                               frame->width, frame->height);
    if (width > height)
        return g_strdup(_("The image is wider than tall, so the game draws all of it as one "
                          "squashed tile. Frames must be stacked vertically."));
    if (height % width != 0)
        return g_strdup_printf(_("The height, %d, is no multiple of the width, so the game cuts "
                                 "frames of %d×%d. Make the height %d or %d."),
                               height, width, frame->height, height / width * width,
                               (height / width + 1) * width);
    return NULL;
}

static char *warn_of_weak_crust(const StudioArtwork *artwork)
{
    const long percent = lroundf(studio_artwork_crust(artwork).strength * 100);
    if (percent == 100)
        return NULL;
    return g_strdup_printf(_("The first frame is too bright or too even for full crust: the game "
                             "applies %ld %% of it."),
                           percent);
}

/* The brightest fifth is always melt, so what the cracks do not fill of it is taken from
 * the rock. */
static char *warn_of_thin_melt(const StudioArtwork *artwork)
{
    const float far_brighter = 5;
    StudioSamples samples;
    studio_samples_take(&samples, artwork->first_frame);
    if (samples.luminance[samples.count * 19 / 20] <
        far_brighter * studio_artwork_crust(artwork).high)
        return NULL;
    return g_strdup(_("The bright parts cover under a fifth of the first frame, so the crust range "
                      "falls within the dark rock, and the game melts some of that too."));
}

static char *warn_of_alpha(const StudioArtwork *artwork)
{
    if (studio_image_is_opaque(artwork->first_frame))
        return NULL;
    return g_strdup(_("The first frame has transparency, but the game draws lava opaque."));
}

GStrv studio_artwork_warnings(const StudioArtwork *artwork, bool as_lava)
{
    char *const found[] = {
        studio_warn_of_shape(artwork),
        g_strdup(artwork->sidecar_problem),
        as_lava ? warn_of_weak_crust(artwork) : NULL,
        as_lava ? warn_of_thin_melt(artwork) : NULL,
        as_lava ? warn_of_alpha(artwork) : NULL,
    };
    GPtrArray *warnings = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(found); i++)
        if (found[i])
            g_ptr_array_add(warnings, found[i]);
    g_ptr_array_add(warnings, NULL);
    return (GStrv)g_ptr_array_free(warnings, FALSE);
}
