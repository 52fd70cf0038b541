#include "base/progress.h"

#include "config.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

bool studio_progress_step(StudioProgress *progress, size_t done, size_t total, GError **error)
{
    if (!progress)
        return true;
    progress->done = (float)done / (float)MAX(total, 1);
    if (progress->report)
        progress->report(progress->done);
    if (!progress->cancelled)
        return true;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Cancelled"));
    return false;
}
