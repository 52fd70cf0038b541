#include "record/encoder-private.h"

#include "image/png-codec.h"

static bool add(StudioEncoding *encoding, const StudioImage *picture, GError **error)
{
    g_autoptr(GBytes) png = studio_png_encode(picture);
    g_autofree char *name = g_strdup_printf(STUDIO_FRAME_NAME, encoding->index + 1);
    return studio_door_add(encoding->door, name, png, error);
}

const StudioEncoder studio_frames_encoder = {.add = add};
