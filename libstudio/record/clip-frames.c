#include "record/clip-private.h"

#include "image/png-codec.h"

static bool add(StudioReel *reel, const StudioImage *picture, GError **error)
{
    g_autoptr(GBytes) png = studio_png_encode(picture);
    g_autofree char *name = g_strdup_printf(STUDIO_FRAME_NAME, reel->index + 1);
    return studio_door_add(reel->door, name, png, error);
}

const StudioEncoder studio_frames_encoder = {.add = add};
