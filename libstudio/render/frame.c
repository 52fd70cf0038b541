#include "render/frame.h"

#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>

bool studio_frame_check(const StudioFrame *frame, GError **error)
{
    if (MIN(frame->width, frame->height) < 1 ||
        MAX(frame->width, frame->height) > STUDIO_FRAME_MAX_SIDE)
        return studio_fail(error, STUDIO_ERROR_TOO_LARGE,
                           _("A picture must be from 1 to %d pixels a side"),
                           STUDIO_FRAME_MAX_SIDE);
    return studio_camera_check(&frame->camera, error);
}
